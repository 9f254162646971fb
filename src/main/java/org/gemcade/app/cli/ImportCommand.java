package org.gemcade.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.app.editor.convert.Dialect;
import org.gemcade.app.editor.convert.Import;
import org.gemcade.app.editor.file.PackWriter;
import org.gemcade.app.text.Wording;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.pack.PackIndex;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gemcade import}. */
@Command(name = "import", description = "Turns a text maze, a Pac-Man board or a Sokoban file into levels.")
final class ImportCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "The other program's file.")
    Path file = Path.of("");

    @Option(
            names = "--from",
            paramLabel = "maze|pacman|sokoban",
            description = "What it is (default: what it looks like).")
    @Nullable
    String from;

    @Option(
            names = "--out",
            paramLabel = "FOLDER",
            description = "Writes a pack into a new folder or .zip, instead of printing.")
    @Nullable
    Path out;

    @Override
    int run(Terminal terminal) throws IOException {
        Import found = from == null ? recognised() : Import.read(file, dialect(from));
        if (out == null) {
            print(found, terminal);
        } else {
            write(found, out);
            int count = found.levels().size();
            terminal.say(file + ": " + count + (count == 1 ? " level is" : " levels are") + " in " + out);
        }
        found.losses().forEach(loss -> terminal.warn(file, Wording.say(loss)));
        for (Level level : found.levels()) {
            level.warnings().forEach(warning -> terminal.warn(file, level.name() + ": " + warning));
        }
        return Terminal.FINE;
    }

    private Import recognised() throws IOException {
        if (!Files.isRegularFile(file)) {
            return Import.read(file, Dialect.MAZE);
        }
        return Import.ifForeign(file)
                .orElseThrow(() -> new IOException(file + ": say what this is, with --from maze, pacman or sokoban"));
    }

    private static Dialect dialect(String word) {
        return Stream.of(Dialect.values())
                .filter(dialect -> dialect.word().equalsIgnoreCase(word.replace("-", "")))
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException("--from takes maze, pacman or sokoban, not " + Plain.quote(word)));
    }

    private void print(Import found, Terminal terminal) {
        found.index().notes().forEach(note -> terminal.say("// " + note));
        terminal.out().print(found.levels().stream().map(Level::toText).collect(Collectors.joining("\n")));
        if (found.levels().size() > 1) {
            terminal.warn(
                    file,
                    "these are " + found.levels().size() + " levels; --out FOLDER writes each to a file of its own");
        }
    }

    private static void write(Import found, Path out) throws IOException {
        if (out.toString().matches("(?i).*\\.txt")) {
            throw new IOException(out + ": --out names a folder or a .zip; without it, the level is printed");
        }
        List<Path> files = PackWriter.isZip(out)
                ? List.of(out)
                : Stream.concat(Stream.of(PackIndex.FILE), found.index().files().stream())
                        .map(out::resolve)
                        .toList();
        Optional<Path> taken = files.stream().filter(Files::exists).findFirst();
        if (taken.isPresent()) {
            throw new IOException(taken.get() + ": this is already there; give --out another name");
        }
        if (PackWriter.isZip(out)) {
            PackWriter.writeZip(out, found.index(), found.texts());
        } else {
            PackWriter.writeFolder(out, found.index(), found.texts());
        }
    }
}
