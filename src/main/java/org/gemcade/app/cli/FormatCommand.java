package org.gemcade.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.gemcade.games.gems.level.Level;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code gemcade format}. */
@Command(name = "format", description = "Prints a level in its clean form.")
final class FormatCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A level.")
    Path file = Path.of("");

    @Override
    int run(Terminal terminal) throws IOException {
        Level level = Level.read(file);
        level.warnings().forEach(warning -> terminal.warn(file, warning));
        terminal.out().print(level.toText());
        return Terminal.FINE;
    }
}
