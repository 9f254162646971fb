package org.gemcade.app.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.gemcade.engine.io.Plain;

/** Where commands write, and the statuses that they end with. */
public record Terminal(PrintWriter out, PrintWriter err) {
    /** All went well. */
    public static final int FINE = 0;

    /** The input was read, and the answer is no. */
    public static final int NO = 1;

    /** The input or the usage was bad. */
    public static final int BAD_INPUT = 2;

    /** Returns standard output and error, in UTF-8 whatever the locale, as the files are. */
    public static Terminal system() {
        return new Terminal(utf8(FileDescriptor.out), utf8(FileDescriptor.err));
    }

    private static PrintWriter utf8(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), true, StandardCharsets.UTF_8);
    }

    /** Prints one line of an answer. */
    public void say(String line) {
        out.println(Plain.printable(line));
    }

    /** Prints one line on standard error. */
    public void complain(String line) {
        err.println("gemcade: " + Plain.printable(line));
    }

    /** Prints why a command cannot go on, and returns the status for that. */
    public int refuse(Exception cause) {
        complain(Objects.requireNonNullElse(cause.getMessage(), cause.toString()));
        return BAD_INPUT;
    }
}
