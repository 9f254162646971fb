package org.gemcade.games.gems.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Rng;
import org.gemcade.engine.Search;
import org.gemcade.games.gems.Boards;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Legend;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Verdict;
import org.gemcade.games.gems.rules.GemRound;
import org.gemcade.games.gems.world.Player;
import org.gemcade.games.gems.world.Tile;
import org.gemcade.games.gems.world.World;
import org.junit.jupiter.api.Test;

/** Holds searches to the counts that the package's comment states. */
class BoundedSearchTest {
    private static final long SMALL_BUDGET_STEPS = 300_000;

    /** Counts how often the solver looks at it, which shows work whether or not the solver owns up to it. */
    private static final class Watched extends Tile {
        private final Tile tile;
        private final long[] looks;

        Watched(char letter, long[] looks) {
            super("watched");
            tile = (Tile) Legend.standard().kind(letter).orElseThrow();
            this.looks = looks;
        }

        @Override
        public boolean isLocked() {
            looks[0]++;
            return tile.isLocked();
        }

        @Override
        public boolean isSlippery() {
            return tile.isSlippery();
        }

        @Override
        public boolean isPaired() {
            return tile.isPaired();
        }

        @Override
        public void approach(World world, Player player, Cell cell) {
            tile.approach(world, player, cell);
        }
    }

    private static long pieceSteps(Level level) {
        return 100 + 5L * level.width() * level.height();
    }

    /** Runs a search as a browser does, never stopping it, and returns the most that a count grew in one slice. */
    private static long longestSlice(Search<?> search, LongSupplier count) {
        long longest = 0;
        for (boolean over = false; !over; ) {
            long before = count.getAsLong();
            over = search.advance(() -> false).isPresent();
            longest = Math.max(longest, count.getAsLong() - before);
        }
        return longest;
    }

    private static Solver solver(Level level) {
        return new Solver(new GemGame(level), Solver.BUDGET_NODES, SMALL_BUDGET_STEPS);
    }

    private static void assertBounded(Level level) {
        Solver solver = solver(level);
        assertThat(longestSlice(solver, solver::steps)).isBetween(1L, 10_000 + pieceSteps(level));
        assertThat(solver.steps()).isLessThan(2 * (SMALL_BUDGET_STEPS + pieceSteps(level)));

        RouteSearch hint = new RouteSearch((GemRound) new GemGame(level).start(0), SMALL_BUDGET_STEPS);
        assertThat(longestSlice(hint, hint::steps)).isBetween(1L, 10_000 + pieceSteps(level));
        assertThat(hint.steps()).isLessThan(2 * (SMALL_BUDGET_STEPS + pieceSteps(level)));
    }

    @Property(tries = 80, seed = "23")
    void noSliceAndNoSearchExceedsItsStepsAmongDoorsIceAndTeleporters(@ForAll long seed) {
        assertBounded(Level.parse(Boards.heavy(seed)));
    }

    @Property(tries = 30, seed = "31")
    void norAmongCratesAndMachines(@ForAll long seed) {
        assertBounded(Level.parse(Boards.puzzle(new Rng(seed), 30, 20, "pgggg$$$$$$***}}cm!")));
    }

    @Test
    void norAmongVaultsOrOnALongSlidePastACrowd() {
        assertBounded(Level.parse(Boards.vaults(8, 20)));
        assertBounded(
                Level.parse("time: none\np" + "i".repeat(400) + "g\n" + "x".repeat(402) + "\n" + "c".repeat(402)));
    }

    @Property(tries = 40, seed = "29")
    void theBoardIsLookedAtOnlyAFewTimesForEachStep(@ForAll long seed) {
        long[] looks = {0};
        Legend legend = Legend.standard();
        for (char letter : "dit".toCharArray()) {
            legend = legend.with(letter, new Watched(letter, looks));
        }
        Level level = Level.parse(seed % 4 == 0 ? Boards.vaults(6, 15) : Boards.heavy(seed), legend);
        Solver solver = solver(level);
        assertThat(longestSlice(solver, () -> looks[0])).isBetween(1L, 4 * (10_000 + pieceSteps(level)));
        assertThat(looks[0]).isLessThan(4 * solver.steps());
    }

    @Test
    void aLevelWithMoreOrdersOfDoorsThanCanBeTriedIsStillWon() {
        assertThat(Solver.of(new GemGame(Level.parse(Boards.vaults(5, 12)))).finish())
                .matches(Verdict::isWinnable);
    }

    @Test
    void aStopIsNoticedAmidTheOrdersOfDoors() {
        Level level = Level.parse(Boards.vaults(8, 20));
        Solver solver = Solver.of(new GemGame(level));
        long stopAt = 123_456;
        assertThat(solver.finish(() -> solver.steps() >= stopAt)).isEmpty();
        assertThat(solver.steps()).isBetween(stopAt, stopAt + pieceSteps(level));
    }

    @Test
    void aSearchThatRunsOutOfStepsCallsNothingImpossible() {
        assertThat(solver(Level.parse(Boards.vaults(8, 21))).finish())
                .asString()
                .startsWith("no win found");
    }

    @Test
    void progressRisesFromNothingToAll() {
        for (Level level : List.of(Level.random(1, 60, 60).withMonsters(0), Level.parse("p....<.g"))) {
            Solver solver = Solver.of(new GemGame(level), 5_000);
            List<Double> progress = new ArrayList<>(List.of(solver.progress()));
            for (Optional<Verdict> verdict = Optional.empty(); verdict.isEmpty(); ) {
                verdict = solver.advance(() -> false);
                progress.add(solver.progress());
            }
            assertThat(progress).isSorted().startsWith(0.0).endsWith(1.0).anyMatch(share -> share > 0.1 && share < 0.9);
        }
    }
}
