package org.gemcade.app.store;

import java.util.HashMap;
import java.util.Map;

/**
 * What a stored English title is about, so that it can be said in another language.
 *
 * @param setup the game's id and options, or an empty string where that was not stored
 * @param level what the setup does not tell: the name of a level from elsewhere, or the daily level's date
 */
public record Subject(String setup, String level) {
    /** That of a title which can only be shown as it is. */
    public static final Subject UNKNOWN = new Subject("", "");

    private static final String SETUP = "setup";
    private static final String LEVEL = "level";

    static Subject in(Map<String, String> values) {
        return new Subject(values.getOrDefault(SETUP, ""), values.getOrDefault(LEVEL, ""));
    }

    /** Returns a file's other values together with these. */
    Map<String, String> addedTo(Map<String, String> others) {
        Map<String, String> all = new HashMap<>(Map.of(SETUP, setup, LEVEL, level));
        all.values().removeIf(String::isEmpty);
        all.putAll(others);
        return all;
    }
}
