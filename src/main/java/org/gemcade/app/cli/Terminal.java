package org.gemcade.app.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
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

    /** Returns standard output and error: in UTF-8 whatever the locale, as the files are, except on a Windows console. */
    public static Terminal system() {
        StreamCharsets charsets = StreamCharsets.ofThisProcess();
        return new Terminal(writer(FileDescriptor.out, charsets.out()), writer(FileDescriptor.err, charsets.err()));
    }

    /** Returns standard input, by the same rule. */
    static TypedLines input() {
        return new TypedLines(System.in, StreamCharsets.ofThisProcess().in());
    }

    private static PrintWriter writer(FileDescriptor stream, Charset charset) {
        return new PrintWriter(new FileOutputStream(stream), true, charset);
    }

    /** Prints one line of an answer. */
    public void say(String line) {
        out.println(Plain.printable(line));
    }

    /** Prints one line on standard error. */
    public void complain(String line) {
        err.println("gemcade: " + Plain.printable(line));
    }

    /** Prints a warning about a file, or a part of one, on standard error. */
    public void warn(Object place, String warning) {
        complain(place + ": warning: " + warning);
    }

    /** Prints why a command cannot go on, and returns the status for that. */
    public int refuse(Exception cause) {
        complain(Objects.requireNonNullElse(cause.getMessage(), cause.toString()));
        return BAD_INPUT;
    }
}
