package org.gemcade.games.gems.level;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.Internal;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Plain;

/**
 * The line with which a level names a letter of its own: {@code letter: 1 = red key}.
 *
 * @hidden
 */
@Internal
public final class LetterLine {
    /** Its key, the only one that a level may repeat. */
    public static final String KEY = "letter";

    /** The most that one level names. */
    public static final int MAX_LETTERS = 50;

    private static final Pattern VALUE = Pattern.compile("\\s*(\\S)(?:\\s*=|\\s)(.*\\S.*)");
    private static final int MAX_CHARS = 100;

    private LetterLine() {}

    /** Returns the whole line. */
    public static String write(char letter, String words) {
        return KEY + ": " + letter + " = " + words;
    }

    /**
     * Returns a legend with the letter that a line's value names.
     *
     * @throws IllegalArgumentException if it names none, with a message fit to show
     */
    public static Legend read(String value, Legend legend) {
        Matcher parts = VALUE.matcher(value);
        if (value.length() > MAX_CHARS || !parts.matches() || parts.group(1).length() > 1) {
            throw new FormatException(
                    Text.of("error.takes", Plain.quote(KEY), Text.of("error.letterLine"), Plain.quote(value.strip())));
        }
        return legend.naming(parts.group(1).charAt(0), parts.group(2));
    }
}
