package org.gemcade.engine.io;

import org.gemcade.engine.draw.Text;
import org.jspecify.annotations.Nullable;

/** A value, or a piece of text, that is refused. */
public final class BadValue extends IllegalArgumentException implements Explained {
    /** Null in one that has been deserialised. */
    private final transient @Nullable Text text;

    public BadValue(Text text) {
        this(text, null);
    }

    public BadValue(Text text, @Nullable Throwable cause) {
        super(Errors.inEnglish(text), cause);
        this.text = text;
    }

    @Override
    public Text text() {
        return text != null ? text : Text.literal(String.valueOf(getMessage()));
    }
}
