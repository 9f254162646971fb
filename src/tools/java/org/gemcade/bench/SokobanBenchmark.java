package org.gemcade.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.gemcade.app.editor.convert.Dialect;
import org.gemcade.app.editor.convert.Import;
import org.gemcade.engine.Agent;
import org.gemcade.engine.Outcome;
import org.gemcade.engine.Replay;
import org.gemcade.engine.Round;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Verdict;
import org.gemcade.games.gems.rules.GemRound;
import org.gemcade.games.gems.solver.Solver;

/**
 * Counts and times the solver's wins on a file of Sokoban puzzles, and asks for a hint from the middle of each win.
 *
 * <p>The aim on David W. Skinner's Microban is 145 wins of 155, with a p90 under 2 s.
 */
public final class SokobanBenchmark {
    private SokobanBenchmark() {}

    /** Takes the file. */
    public static void main(String[] args) throws IOException {
        if (args.length != 1) {
            throw new IllegalArgumentException("Name one .xsb or .sok file");
        }
        List<Level> levels = Import.read(Path.of(args[0]), Dialect.SOKOBAN).levels();
        double[] wall = new double[levels.size()];
        List<Integer> unsolved = new ArrayList<>();
        int impossible = 0;
        int verified = 0;
        int hinted = 0;
        for (int index = 0; index < levels.size(); index++) {
            GemGame game = new GemGame(levels.get(index));
            Stopwatch watch = Stopwatch.start();
            Verdict verdict = Solver.of(game).finish();
            wall[index] = watch.wallMillis();
            impossible += verdict.isImpossible() ? 1 : 0;
            if (verdict.isWinnable()) {
                Replay proof = Replay.parse(verdict.proof().orElseThrow().toText());
                verified += proof.run(game)
                                .filter(end -> end.outcome() == Outcome.WON)
                                .isPresent()
                        ? 1
                        : 0;
                hinted += Solver.routeFrom(halfPlayed(game, proof)).finish().isEmpty() ? 0 : 1;
            } else {
                unsolved.add(index + 1);
            }
        }
        System.out.printf(
                "%d puzzles: %d won and verified, %d called impossible; not won: %s%n",
                levels.size(), verified, impossible, unsolved);
        System.out.printf("hints from the middle of a win: %d%n", hinted);
        System.out.printf(
                "wall: median %.0f ms, p90 %.0f ms, longest %.0f ms%n",
                Stopwatch.percentile(wall, 50), Stopwatch.percentile(wall, 90), Stopwatch.percentile(wall, 100));
    }

    private static GemRound halfPlayed(GemGame game, Replay proof) {
        Round round = game.start(proof.seed());
        Agent script = proof.script();
        for (int tick = 0; tick < proof.ticks() / 2; tick++) {
            round.tick(script.inputs(), event -> {});
        }
        return (GemRound) round;
    }
}
