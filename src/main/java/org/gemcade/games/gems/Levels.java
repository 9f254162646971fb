package org.gemcade.games.gems;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.gemcade.engine.Outcome;
import org.gemcade.engine.Replay;
import org.gemcade.engine.ReplayCheck;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.gems.generator.Generator;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Recipe;
import org.gemcade.games.gems.level.Verdict;
import org.gemcade.games.gems.solver.Solver;

/**
 * Checks and generates levels. Each method works on the caller's thread, needs no display, and gives the same answer on
 * every machine. Most calls take a fraction of a second, but a huge or hopeless level takes seconds, so keep them off the
 * event thread.
 *
 * @since 0.2.0
 */
public final class Levels {
    private Levels() {}

    /** Finds out whether one player can win a level without losing a life. A win that its pack holds is tried first. */
    public static Verdict check(Level level) {
        return check(level, () -> false, share -> {}).orElseThrow();
    }

    /**
     * Checks a level, or returns empty once {@code stopped} is true. {@code progress} hears how much is done, from 0 to
     * 1; that never falls, and leaps when the answer comes early.
     */
    public static Optional<Verdict> check(Level level, BooleanSupplier stopped, DoubleConsumer progress) {
        Optional<Replay> recorded = level.proof().filter(win -> wins(win, new GemGame(level), stopped));
        if (recorded.isPresent()) {
            progress.accept(1);
            return Optional.of(Verdict.won(recorded.get(), List.of()));
        }
        Solver solver = Solver.of(new GemGame(level));
        Optional<Verdict> verdict = solver.finish(() -> {
            progress.accept(solver.progress());
            return stopped.getAsBoolean();
        });
        progress.accept(solver.progress());
        return verdict;
    }

    /** Tells whether a replay is of the same board and rules as a game, and wins without losing a life. */
    private static boolean wins(Replay replay, GemGame game, BooleanSupplier stopped) {
        try {
            return replay.configure(game).scoreKey().equals(game.scoreKey())
                    && replay.seed() == game.level().seed()
                    && new ReplayCheck(replay, game)
                            .finish(stopped)
                            .filter(ReplayCheck.Report::holds)
                            .flatMap(ReplayCheck.Report::result)
                            .filter(result -> result.outcome() == Outcome.WON && result.livesLost() == 0)
                            .isPresent();
        } catch (IllegalArgumentException ofAnotherGame) {
            return false;
        }
    }

    /** Returns a recipe's level, which the solver has won. It has a par, a time limit and its {@link Level#recipe()}. */
    public static Level generate(Recipe recipe) {
        return Generator.of(recipe, GemGame::new).finish();
    }

    /** Generates a level, or returns empty once {@code stopped} is true. How many drafts it needs is not known beforehand. */
    public static Optional<Level> generate(Recipe recipe, BooleanSupplier stopped) {
        return Generator.of(recipe, GemGame::new).finish(stopped);
    }

    /**
     * Returns the game on a day's level, whose win counts for the streak, or empty once {@code stopped} is true. The
     * setup {@code gems mode=daily} leaves both the calendar and the waiting to the panel.
     */
    public static Optional<GemGame> daily(LocalDate date, BooleanSupplier stopped) {
        GemGame game = new GemGame();
        return game.withSetup(game.currentSetup().with(Mode.OPTION, Mode.DAILY.word()))
                .preparation(date.toEpochDay())
                .flatMap(making -> making.finish(stopped))
                .map(GemGame.class::cast);
    }

    /** Returns a level's {@linkplain Level#name() name} as words to translate. Only a built-in or generated one has phrases. */
    public static Text nameOf(Level level) {
        return LevelWords.title(level).orElse(Text.literal(""));
    }
}
