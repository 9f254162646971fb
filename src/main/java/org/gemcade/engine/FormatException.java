package org.gemcade.engine;

/** A level or replay that cannot be read. The message is one line that names the place and the cause. */
public final class FormatException extends IllegalArgumentException {
    /** Creates one whose message is ready to show to a person. */
    public FormatException(String message) {
        super(message);
    }

    /** Creates one about a line, counted from 1. */
    public FormatException(int line, String message) {
        this("line " + line + ": " + message);
    }
}
