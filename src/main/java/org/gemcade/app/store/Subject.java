package org.gemcade.app.store;

import java.util.HashMap;
import java.util.Map;

/**
 * What a stored English title is about, so that it can be said in another language.
 *
 * @param setup the game's id and options, or an empty string where that was not stored
 * @param level what the setup does not tell: the name of a level from elsewhere, or the daily level's date
 * @param generated whether that name is one of the generator's, which have translations
 */
public record Subject(String setup, String level, boolean generated) {
    /** That of a title which can only be shown as it is. */
    public static final Subject UNKNOWN = new Subject("", "");

    private static final String SETUP = "setup";
    private static final String LEVEL = "level";
    private static final String GENERATED = "generated";

    /** Creates a subject that has no generated level. */
    public Subject(String setup, String level) {
        this(setup, level, false);
    }

    static Subject in(Map<String, String> values) {
        return new Subject(
                values.getOrDefault(SETUP, ""), values.getOrDefault(LEVEL, ""), values.containsKey(GENERATED));
    }

    /** Returns a file's other values together with these. */
    Map<String, String> addedTo(Map<String, String> others) {
        Map<String, String> all = new HashMap<>(Map.of(SETUP, setup, LEVEL, level, GENERATED, generated ? "yes" : ""));
        all.values().removeIf(String::isEmpty);
        all.putAll(others);
        return all;
    }
}
