package org.gemcade.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.io.Errors;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.level.Legend;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Verdict;
import org.gemcade.games.gems.pack.Pack;
import org.gemcade.games.gems.pack.PackFiles;
import org.gemcade.games.gems.pack.PackIndex;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code gemcade check}. A bad file does not stop the others, and the worst status counts. */
@Command(name = "check", description = "Prints each level's size and gems, and whether it can be won.")
final class CheckCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Levels, or packs of them.")
    List<Path> files = new ArrayList<>();

    @Override
    int run(Terminal terminal) {
        int worst = Terminal.FINE;
        for (Path file : files) {
            try {
                int status = Campaign.isPack(file)
                        ? checkPack(file, terminal)
                        : check(Level.read(file), file.toString(), terminal);
                worst = Math.max(worst, status);
            } catch (IOException e) {
                worst = terminal.refuse(e);
            }
        }
        return worst;
    }

    private static int checkPack(Path path, Terminal terminal) throws IOException {
        PackFiles files = PackFiles.open(path);
        PackIndex index = files.index();
        Pack.unlisted(files, index).ifPresent(warning -> terminal.warn(path, Errors.inEnglish(warning)));
        int worst = Terminal.FINE;
        int winnable = 0;
        for (PackIndex.Entry entry : index.entries()) {
            int status = check(files, entry, terminal);
            worst = Math.max(worst, status);
            winnable += status == Terminal.FINE ? 1 : 0;
        }
        String title = index.title().isEmpty() ? "" : index.title() + ", ";
        String author = index.author().isEmpty() ? "" : "by " + index.author() + ", ";
        terminal.say(path + ": " + title + author + "levels that can be won: " + winnable + " of "
                + index.entries().size());
        return worst;
    }

    private static int check(PackFiles files, PackIndex.Entry entry, Terminal terminal) {
        try {
            Level level = Pack.level(
                    files, entry, Legend.standard(), warning -> terminal.complain(Errors.inEnglish(warning)));
            return check(level, Errors.inEnglish(files.describe(entry.file())), terminal);
        } catch (IOException e) {
            return terminal.refuse(e);
        }
    }

    private static String ownPar(Level level, Verdict verdict) {
        return level.par()
                .filter(par -> verdict.isWinnable() && !verdict.par().equals(level.par()))
                .map(par -> "; the level sets its own par, " + Ticks.clock(par))
                .orElse("");
    }

    private static int check(Level level, String place, Terminal terminal) {
        Verdict verdict = SolveCommand.solve(level, terminal);
        level.warnings().stream()
                .filter(warning -> !verdict.toString().contains(warning))
                .forEach(warning -> terminal.warn(place, warning));
        boolean isRecorded = level.proof().isPresent() && level.proof().equals(verdict.proof());
        if (level.proof().isPresent() && !isRecorded) {
            terminal.warn(place, "its proof does not win the level as it now is without losing a life");
        }
        String gems = level.gems() + (level.gems() == 1 ? " gem" : " gems");
        terminal.say(place + ": " + level.width() + "x" + level.height() + ", " + gems + ", " + verdict
                + (isRecorded ? " (by its recorded win)" : "") + ownPar(level, verdict));
        return verdict.isWinnable() ? Terminal.FINE : Terminal.NO;
    }
}
