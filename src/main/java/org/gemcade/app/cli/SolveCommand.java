package org.gemcade.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.gemcade.games.gems.Levels;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Verdict;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gemcade solve}. */
@Command(name = "solve", description = "Finds a win and saves it as a replay.")
final class SolveCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A level.")
    Path file = Path.of("");

    @Option(names = "--out", paramLabel = "REPLAY", required = true, description = "The replay file to write.")
    Path out = Path.of("");

    @Override
    int run(Terminal terminal) throws IOException {
        Level level = Level.read(file);
        if (Files.exists(out) && Files.isSameFile(file, out)) {
            throw new IOException(out + ": this is the level itself; give --out another name");
        }
        Verdict verdict = solve(level, terminal);
        if (verdict.isWinnable()) {
            verdict.proof().orElseThrow().write(out);
            terminal.say(file + ": " + verdict + "; the replay is in " + out);
            return Terminal.FINE;
        }
        terminal.say(file + ": " + verdict);
        return Terminal.NO;
    }

    /** Runs the solver, and shows a person who waits at a terminal how far it is. */
    static Verdict solve(Level level, Terminal terminal) {
        try (ProgressLine line = ProgressLine.on(terminal, "solving")) {
            return Levels.check(level, () -> false, line::show).orElseThrow();
        }
    }
}
