package org.gemcade.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** What one command line did. */
record Run(int status, String out, String err) {
    static Run of(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(new PrintWriter(out), new PrintWriter(err));
        int status = Cli.run(terminal, Stream.of(args).map(Object::toString).toArray(String[]::new));
        return new Run(status, out.toString(), err.toString());
    }

    void assertRefused(String cause) {
        assertThat(status).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).startsWith("gemcade: ").contains(cause).hasLineCount(1).doesNotContain("Exception");
    }
}
