package org.gemcade.bench;

import org.gemcade.engine.Outcome;
import org.gemcade.engine.Replay;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.Levels;
import org.gemcade.games.gems.level.Difficulty;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Recipe;
import org.gemcade.games.gems.level.Verdict;
import org.gemcade.games.gems.solver.Solver;

/**
 * Times the generator, and verifies a proof of every level. Arguments: seeds per difficulty, width, height and version.
 *
 * <p>Outside the timing, each level is read back from its text and solved again. The aim is a median under 200 ms and a
 * p99 under 2 s.
 */
public final class GeneratorBenchmark {
    private static final int SEEDS = 1000;
    private static final int WIDTH = 20;
    private static final int HEIGHT = 15;
    private static final int WARM_UP_SEEDS = 30;

    private GeneratorBenchmark() {}

    /** Prints a line for each difficulty, and throws if a level's proof does not hold. */
    public static void main(String[] args) {
        int seeds = args.length > 0 ? Integer.parseInt(args[0]) : SEEDS;
        int width = args.length > 2 ? Integer.parseInt(args[1]) : WIDTH;
        int height = args.length > 2 ? Integer.parseInt(args[2]) : HEIGHT;
        int version = args.length > 3 ? Integer.parseInt(args[3]) : 1;
        for (int seed = 1; seed <= WARM_UP_SEEDS; seed++) {
            verify(Levels.generate(Recipe.of(-seed)
                    .withVersion(version)
                    .withSize(WIDTH, HEIGHT)
                    .withDifficulty(Difficulty.HARD)));
        }
        for (Difficulty difficulty : Difficulty.values()) {
            double[] wall = new double[seeds];
            double[] cpu = new double[seeds];
            for (int seed = 0; seed < seeds; seed++) {
                Stopwatch watch = Stopwatch.start();
                Level level = Levels.generate(Recipe.of(seed)
                        .withVersion(version)
                        .withSize(width, height)
                        .withDifficulty(difficulty));
                wall[seed] = watch.wallMillis();
                cpu[seed] = watch.cpuMillis();
                verify(level);
            }
            System.out.printf(
                    "%-6s %dx%d, %d proofs verified; wall %s; CPU %s%n",
                    difficulty, width, height, seeds, summary(wall), summary(cpu));
        }
    }

    /** Goes through the text of the level and of its replay, as the commands solve and verify do. */
    private static void verify(Level level) {
        GemGame game = new GemGame(Level.parse(level.toText()));
        Verdict won = Solver.of(game).finish();
        // Version 2 spends less on its par than the solver does by itself.
        boolean holds = won.isWinnable()
                && (level.recipe().orElseThrow().version() > 1 || level.par().equals(won.par()))
                && Replay.parse(won.proof().orElseThrow().toText())
                        .run(game)
                        .filter(result -> result.outcome() == Outcome.WON && result.livesLost() == 0)
                        .isPresent();
        if (!holds) {
            throw new AssertionError("No proof holds at par for this level:\n" + level);
        }
    }

    private static String summary(double[] millis) {
        return "median %.0f ms, p99 %.0f ms, max %.0f ms"
                .formatted(
                        Stopwatch.percentile(millis, 50),
                        Stopwatch.percentile(millis, 99),
                        Stopwatch.percentile(millis, 100));
    }
}
