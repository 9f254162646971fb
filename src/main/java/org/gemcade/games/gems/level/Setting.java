package org.gemcade.games.gems.level;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.io.Plain;

/** The {@code key: value} lines above a grid, in the order that they are written. Each checks and cleans its value. */
enum Setting {
    FORMAT("a version number"),
    TITLE("one line of at most " + Setting.MAX_TEXT_CHARS + " characters"),
    AUTHOR("one line of at most " + Setting.MAX_TEXT_CHARS + " characters"),
    LIVES("a whole number from 1 to " + Level.MAX_LIVES),
    TIME("seconds (90), minutes and seconds (1:30) or 'none', up to " + Setting.MAX_SECONDS + " seconds"),
    PAR("seconds (90) or minutes and seconds (1:30), up to " + Setting.MAX_SECONDS + " seconds"),
    MONSTERS("a whole number from 0 to " + Setting.MAX_MONSTERS),
    SEED("a whole number of at most 18 digits");

    static final int CURRENT_FORMAT = 1;
    static final String NONE = "none";

    private static final int MAX_TEXT_CHARS = 200;
    private static final int MAX_SECONDS = 1_000_000;
    private static final int MAX_MONSTERS = 10_000;

    private final String takes;

    Setting(String takes) {
        this.takes = takes;
    }

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    static Optional<Setting> named(String key) {
        return Stream.of(values())
                .filter(setting -> setting.key().equalsIgnoreCase(key))
                .findFirst();
    }

    /**
     * Returns a value in its clean form; times become seconds.
     *
     * @throws FormatException if this setting does not take it
     */
    String clean(String typed) {
        String value = typed.strip();
        Optional<String> clean = switch (this) {
            case FORMAT -> number(value, 1, Integer.MAX_VALUE);
            case TITLE, AUTHOR ->
                Optional.of(value.replace('\t', ' '))
                        .filter(text ->
                                text.length() <= MAX_TEXT_CHARS && text.chars().noneMatch(Character::isISOControl));
            case LIVES -> number(value, 1, Level.MAX_LIVES);
            case TIME -> value.equalsIgnoreCase(NONE) ? Optional.of(NONE) : seconds(value);
            case PAR -> seconds(value);
            case MONSTERS -> number(value, 0, MAX_MONSTERS);
            case SEED -> number(value, Long.MIN_VALUE, Long.MAX_VALUE);
        };
        return clean.orElseThrow(
                () -> new FormatException("'" + key() + "' takes " + takes + ", not " + Plain.quote(value)));
    }

    private static Optional<String> seconds(String value) {
        OptionalInt seconds = Plain.seconds(value, MAX_SECONDS);
        return seconds.isPresent() ? Optional.of(String.valueOf(seconds.getAsInt())) : Optional.empty();
    }

    private static Optional<String> number(String value, long least, long most) {
        OptionalLong number = Plain.number(value);
        return number.isPresent() && number.getAsLong() >= least && number.getAsLong() <= most
                ? Optional.of(String.valueOf(number.getAsLong()))
                : Optional.empty();
    }
}
