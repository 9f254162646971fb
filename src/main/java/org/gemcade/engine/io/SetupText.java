package org.gemcade.engine.io;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gemcade.engine.draw.Text;

/** A setup as it is typed: a game's id, then {@code name=value} for each option. A value with spaces stands in quotes. */
public record SetupText(String id, Map<String, String> values) {
    private static final int MAX_CHARS = 2000;

    /** Web pages and word processors put unbreakable spaces between words. */
    private static final String SPACES = "\\s\\u00A0";

    /** Within quotes, a quote is written twice. A name that stands alone has an empty value. */
    private static final Pattern ENTRY = Pattern.compile(
            "([^_=]+)(?:=(?:\"([^\"]*+(?:\"\"[^\"]*+)*+)\"|([^_\"]*)))?(?:[_]+|$)".replace("_", SPACES));

    /**
     * Splits a setup. It knows no game, so it checks no name or value.
     *
     * @throws IllegalArgumentException if the text has another form, with a message fit to show
     */
    public static SetupText parse(String typed) {
        if (typed.length() > MAX_CHARS) {
            throw new BadValue(Text.of("error.longSetup", MAX_CHARS));
        }
        String[] halves = typed.strip().split("[" + SPACES + "]+", 2);
        Map<String, String> values = new LinkedHashMap<>();
        for (String rest = halves.length > 1 ? halves[1] : ""; !rest.isEmpty(); ) {
            Matcher entry = ENTRY.matcher(rest);
            if (!entry.lookingAt()) {
                throw new BadValue(Text.of("error.setup", Plain.quote(rest)));
            }
            if (Character.isDigit(rest.charAt(0))) {
                throw new BadValue(Text.of("error.setupSpace", Plain.quote(entry.group(1))));
            }
            String name = entry.group(1).toLowerCase(Locale.ROOT);
            String value = entry.group(2) != null ? entry.group(2).replace("\"\"", "\"") : entry.group(3);
            if (values.put(name, value == null ? "" : value) != null) {
                throw new BadValue(Text.of("error.twice", Plain.quote(name)));
            }
            rest = rest.substring(entry.end());
        }
        return new SetupText(halves[0], values);
    }

    /** Writes one option. */
    public static String entry(String name, String value) {
        return name + "=" + (value.matches("[^\"" + SPACES + "]*") ? value : '"' + value.replace("\"", "\"\"") + '"');
    }
}
