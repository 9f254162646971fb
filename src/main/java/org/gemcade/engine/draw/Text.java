package org.gemcade.engine.draw;

import java.util.List;
import java.util.function.UnaryOperator;
import org.gemcade.engine.Internal;
import org.jspecify.annotations.Nullable;

/** Words for a player, put into their language only when they are shown. Immutable. */
public final class Text {
    private final String key;
    private final List<Object> arguments;

    /** What is said where no bundle has the key. */
    private final String otherwise;

    private Text(String key, List<Object> arguments, String otherwise) {
        this.key = key;
        this.otherwise = otherwise;
        this.arguments = arguments;
    }

    /**
     * Returns the phrase that has this key in the resource bundle, or the key itself where the bundle has none. Arguments
     * replace {@code {0}} to {@code {9}}: another {@code Text} is translated, and anything else is shown as it is.
     * <code>{0|gem|gems}</code> gives its first form if that argument is 1, and else its second.
     */
    public static Text of(String key, Object... arguments) {
        return new Text(key, List.of(arguments), key);
    }

    /** Returns words that are never translated, such as a name or a number. */
    public static Text literal(Object words) {
        return of("{0}", words);
    }

    /**
     * Returns these words with a phrase to use, in place of the key, where no bundle has one.
     *
     * @hidden
     */
    @Internal
    public Text orElse(String phrase) {
        return new Text(key, arguments, phrase);
    }

    /** Returns the words, given the phrase for each key. */
    public String in(UnaryOperator<String> phrases) {
        String found = phrases.apply(key);
        String phrase = found.equals(key) ? otherwise : found;
        if (arguments.isEmpty()) {
            return phrase;
        }
        StringBuilder words = new StringBuilder();
        int at = 0;
        while (at < phrase.length()) {
            int end = phrase.charAt(at) == '{' ? phrase.indexOf('}', at) : -1;
            String filling = end < 0 ? null : filling(phrase.substring(at + 1, end), phrases);
            if (filling == null) {
                words.append(phrase.charAt(at++));
            } else {
                words.append(filling);
                at = end + 1;
            }
        }
        return words.toString();
    }

    /** Returns what takes the place of a pair of braces, or null if they hold no placeholder. */
    private @Nullable String filling(String inside, UnaryOperator<String> phrases) {
        int index = inside.isEmpty() ? -1 : Character.digit(inside.charAt(0), 10);
        if (index < 0 || index >= arguments.size()) {
            return null;
        }
        String value =
                arguments.get(index) instanceof Text text ? text.in(phrases) : String.valueOf(arguments.get(index));
        if (inside.length() == 1) {
            return value;
        }
        int second = inside.indexOf('|', 2);
        if (inside.charAt(1) != '|' || second < 0) {
            return null;
        }
        return value.equals("1") ? inside.substring(2, second) : inside.substring(second + 1);
    }
}
