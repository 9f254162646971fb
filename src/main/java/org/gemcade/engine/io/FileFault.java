package org.gemcade.engine.io;

import java.io.IOException;
import org.gemcade.engine.draw.Text;
import org.jspecify.annotations.Nullable;

/** A file that cannot be read or written. */
public final class FileFault extends IOException implements Explained {
    /** Null in one that has been deserialised. */
    private final transient @Nullable Text text;

    public FileFault(Text text) {
        this(text, null);
    }

    public FileFault(Text text, @Nullable Throwable cause) {
        super(Errors.inEnglish(text), cause);
        this.text = text;
    }

    @Override
    public Text text() {
        return text != null ? text : Text.literal(String.valueOf(getMessage()));
    }
}
