package org.gemcade.engine;

import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Errors;
import org.gemcade.engine.io.Explained;
import org.jspecify.annotations.Nullable;

/** A level, replay or saved round that cannot be read. The message is one line that names the place and the cause. */
public final class FormatException extends IllegalArgumentException implements Explained {
    /** Null in one that has been deserialised. */
    private final transient @Nullable Text text;

    private final boolean newer;

    /** Creates one whose message is ready to show to a person. */
    public FormatException(String message) {
        this(Text.literal(message), false);
    }

    /** Creates one about a line, counted from 1. */
    public FormatException(int line, String message) {
        this(line, Text.literal(message));
    }

    /**
     * Creates one that can be translated.
     *
     * @hidden
     */
    @Internal
    public FormatException(Text text) {
        this(text, false);
    }

    /**
     * Creates one about a line, which can be translated.
     *
     * @hidden
     */
    @Internal
    public FormatException(int line, Text text) {
        this(at(line, text), false);
    }

    private FormatException(Text text, boolean newer) {
        super(Errors.inEnglish(text));
        this.text = text;
        this.newer = newer;
    }

    /**
     * Returns one about a line that names a format later than this version's.
     *
     * @hidden
     */
    @Internal
    public static FormatException newerFormat(int line, Text text) {
        return new FormatException(at(line, text), true);
    }

    /**
     * Tells whether the text is in the format of a newer version of Gemcade, and so is worth keeping rather than damaged.
     *
     * @since 0.2.0
     */
    public boolean isNewerFormat() {
        return newer;
    }

    /**
     * Hosts ask {@code Phrases.explain}, which takes any exception.
     *
     * @hidden
     */
    @Internal
    @Override
    public Text text() {
        return text != null ? text : Text.literal(String.valueOf(getMessage()));
    }

    private static Text at(int line, Text text) {
        return Text.of("error.line", line, text);
    }
}
