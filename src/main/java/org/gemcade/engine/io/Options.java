package org.gemcade.engine.io;

import java.util.Map;
import java.util.function.Function;

/** Reads the options that a replay recorded for its game. Every fault is an {@link IllegalArgumentException}. */
public final class Options {
    private final Map<String, String> values;

    /** Wraps the recorded options. */
    public Options(Map<String, String> values) {
        this.values = values;
    }

    /** Returns an option as it was written. */
    public String text(String name) {
        String value = values.get(name);
        if (value == null) {
            throw new IllegalArgumentException("the option '" + name + "' is missing");
        }
        return value;
    }

    /** Returns an option that is a whole number within bounds. */
    public int number(String name, int least, int most) {
        return Plain.number(text(name), least, most)
                .orElseThrow(() -> new IllegalArgumentException("the option '" + name + "' takes a number from " + least
                        + " to " + most + ", not " + Plain.quote(text(name))));
    }

    /** Returns an option as a parser reads it, and adds its name to the parser's complaint. */
    public <T> T parsed(String name, Function<String, T> parser) {
        String text = text(name);
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("in the option '" + name + "': " + e.getMessage(), e);
        }
    }
}
