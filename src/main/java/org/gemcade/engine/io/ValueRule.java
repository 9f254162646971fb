package org.gemcade.engine.io;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.engine.draw.Text;

/**
 * What a game's option or a level's setting takes, and the clean form of each value.
 *
 * @param least the smallest number, or number of seconds
 * @param most the largest number, number of seconds or number of characters
 * @param words what it takes besides
 */
public record ValueRule(ValueKind kind, long least, long most, List<String> words) {
    /** The clean form of yes. */
    public static final String ON = "1";

    /** The clean form of no. */
    public static final String OFF = "0";

    /** Returns the rule for one of some words, in any case. */
    public static ValueRule oneOf(List<String> words) {
        return new ValueRule(ValueKind.WORD, 0, 0, List.copyOf(words));
    }

    /** Returns the rule for yes or no. A flag that is named with no value is on. */
    public static ValueRule flag() {
        return new ValueRule(ValueKind.FLAG, 0, 1, List.of());
    }

    /** Returns the rule for a whole number within bounds. */
    public static ValueRule number(long least, long most) {
        return new ValueRule(ValueKind.NUMBER, least, most, List.of());
    }

    /** Returns the rule for a time from one second up. */
    public static ValueRule time(int mostSeconds) {
        return new ValueRule(ValueKind.TIME, 1, mostSeconds, List.of());
    }

    /** Returns the rule for one line of text. */
    public static ValueRule text(int mostCharacters) {
        return new ValueRule(ValueKind.TEXT, 0, mostCharacters, List.of());
    }

    /** Returns this rule with words that it takes besides, such as {@code none}. */
    public ValueRule or(String... more) {
        return new ValueRule(
                kind,
                least,
                most,
                Stream.concat(words.stream(), Stream.of(more)).collect(Collectors.toList()));
    }

    /** Returns a value in its clean form, or empty if this rule does not take it. */
    public Optional<String> clean(String typed) {
        String value = typed.strip();
        return words.stream().filter(value::equalsIgnoreCase).findFirst().or(() -> switch (kind) {
            case WORD -> Optional.empty();
            case FLAG -> cleanFlag(value);
            case NUMBER -> cleanNumber(Plain.number(value));
            case TIME -> cleanNumber(Plain.seconds(value));
            case TEXT -> cleanText(value.replace('\t', ' '));
        });
    }

    /** Returns why a value is refused, as a line that starts with the name in quotes. */
    public Text refusal(String name, String typed) {
        return refusal(Text.literal("'" + name + "'"), typed);
    }

    /** Returns why a value is refused, as a line that starts with a form's label. */
    public Text refusal(Text label, String typed) {
        return Text.of("error.takes", label, takes(), Plain.quote(typed.strip()));
    }

    /** Returns what it takes, in English. */
    @Override
    public String toString() {
        return Errors.inEnglish(takes());
    }

    /** Returns what it takes. */
    public Text takes() {
        List<Text> all = new ArrayList<>();
        switch (kind) {
            case WORD -> {}
            case FLAG -> all.addAll(List.of(Text.literal("yes"), Text.literal("no")));
            case NUMBER ->
                all.add(least == Long.MIN_VALUE ? Text.of("error.digits") : Text.of("error.number", least, most));
            case TIME -> all.add(Text.of("error.time", most));
            case TEXT -> all.add(Text.of("error.text", most));
        }
        words.forEach(word -> all.add(Text.literal(kind == ValueKind.WORD ? word : "'" + word + "'")));
        Text last = all.remove(all.size() - 1);
        return all.isEmpty() ? last : Text.of("error.or", Errors.joined("error.list", all), last);
    }

    private static Optional<String> cleanFlag(String value) {
        return switch (value.toLowerCase(Locale.ROOT)) {
            case ON, "yes", "true", "on", "" -> Optional.of(ON);
            case OFF, "no", "false", "off" -> Optional.of(OFF);
            default -> Optional.empty();
        };
    }

    private Optional<String> cleanNumber(OptionalLong number) {
        return number.isPresent() && number.getAsLong() >= least && number.getAsLong() <= most
                ? Optional.of(String.valueOf(number.getAsLong()))
                : Optional.empty();
    }

    private Optional<String> cleanText(String line) {
        boolean fits =
                line.codePointCount(0, line.length()) <= most && line.chars().noneMatch(Character::isISOControl);
        return fits ? Optional.of(line) : Optional.empty();
    }
}
