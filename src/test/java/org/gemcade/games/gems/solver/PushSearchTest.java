package org.gemcade.games.gems.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.gemcade.engine.Agent;
import org.gemcade.engine.Outcome;
import org.gemcade.engine.Replay;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Verdict;
import org.gemcade.games.gems.rules.GemRound;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The search over pushes, on puzzles that are drawn at random. */
class PushSearchTest {
    private static final int[][] WAYS = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

    /** A walled room with scattered walls. A set of crates has a bit for each cell. */
    private record Puzzle(int width, int height, BitSet walls, BitSet targets, BitSet crates, int player) {
        static Puzzle random(Random random, int width, int height, int crateCount) {
            BitSet walls = new BitSet();
            List<Integer> free = new ArrayList<>();
            for (int cell = 0; cell < width * height; cell++) {
                boolean isRim = cell % width % (width - 1) == 0 || cell / width % (height - 1) == 0;
                walls.set(cell, isRim || random.nextInt(7) == 0);
                if (!walls.get(cell)) {
                    free.add(cell);
                }
            }
            Collections.shuffle(free, random);
            BitSet targets = new BitSet();
            free.subList(0, crateCount).forEach(targets::set);
            return new Puzzle(width, height, walls, targets, targets, free.get(crateCount));
        }

        /** Walks about and pulls, which pushes can undo. */
        Puzzle pulled(Random random, int steps) {
            BitSet moved = (BitSet) crates.clone();
            int at = player;
            for (int step = 0; step < steps; step++) {
                int way = way(random.nextInt(WAYS.length));
                if (!walls.get(at + way) && !moved.get(at + way)) {
                    if (moved.get(at - way) && random.nextInt(4) > 0) {
                        moved.clear(at - way);
                        moved.set(at);
                    }
                    at += way;
                }
            }
            return with(moved, at);
        }

        /** Returns the puzzle after a step or a push, which may spoil it. */
        Puzzle stepped(int direction) {
            int to = player + way(direction);
            if (!crates.get(to)) {
                return walls.get(to) ? this : with(crates, to);
            }
            int beyond = to + way(direction);
            BitSet moved = (BitSet) crates.clone();
            moved.clear(to);
            moved.set(beyond);
            return walls.get(beyond) || crates.get(beyond) ? this : with(moved, to);
        }

        /** Tries every step from every position. */
        boolean canBeWon() {
            Set<Puzzle> seen = new HashSet<>(Set.of(this));
            for (Queue<Puzzle> waiting = new ArrayDeque<>(seen); !waiting.isEmpty(); ) {
                Puzzle next = waiting.remove();
                if (next.isWon()) {
                    return true;
                }
                IntStream.range(0, WAYS.length)
                        .mapToObj(next::stepped)
                        .filter(seen::add)
                        .forEach(waiting::add);
            }
            return false;
        }

        boolean isWon() {
            return crates.equals(targets);
        }

        GemGame game() {
            StringBuilder text =
                    new StringBuilder("time: none\nletter: 1 = crate on target\nletter: 3 = start on target");
            for (int cell = 0; cell < width * height; cell++) {
                String signs = cell == player ? "p3" : crates.get(cell) ? "$1" : walls.get(cell) ? "##" : ".*";
                text.append(cell % width == 0 ? "\n" : "").append(signs.charAt(targets.get(cell) ? 1 : 0));
            }
            return new GemGame(Level.parse(text.toString()));
        }

        private int way(int direction) {
            return WAYS[direction][0] + WAYS[direction][1] * width;
        }

        private Puzzle with(BitSet moved, int at) {
            return new Puzzle(width, height, walls, targets, moved, at);
        }
    }

    @Test
    void itWinsJustThosePuzzlesThatTryingEveryStepWins() {
        Random random = new Random(1);
        int won = 0;
        int lost = 0;
        while (won + lost < 150) {
            Puzzle puzzle = Puzzle.random(random, 7, 7, 3).pulled(random, 200);
            for (int step = 0; step < 12; step++) {
                puzzle = puzzle.stepped(random.nextInt(WAYS.length));
            }
            if (!puzzle.isWon()) {
                boolean canBeWon = puzzle.canBeWon();
                assertThat(Solver.of(puzzle.game()).finish().isWinnable())
                        .as(puzzle.game().level().toText())
                        .isEqualTo(canBeWon);
                won += canBeWon ? 1 : 0;
                lost += canBeWon ? 0 : 1;
            }
        }
        assertThat(Math.min(won, lost)).isGreaterThan(20);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aRoomOfTenCratesIsWonAndHintsLeadOnFromItsMiddle(int seed) {
        Random random = new Random(seed);
        GemGame game = Puzzle.random(random, 12, 11, 10).pulled(random, 3000).game();
        Replay proof = Solver.of(game).finish().proof().orElseThrow();
        assertThat(proof.run(game).orElseThrow().outcome()).isEqualTo(Outcome.WON);

        GemRound round = (GemRound) game.start(proof.seed());
        Agent script = proof.script();
        for (int tick = 0; tick < proof.ticks() / 2; tick++) {
            round.tick(script.inputs(), event -> {});
        }
        assertThat(Solver.routeFrom(round).finish()).isNotEmpty();
    }

    @Test
    void aWinThatIsTooSlowForTheClockIsNoWin() {
        String board = "\np$..........*";
        assertThat(Solver.of(new GemGame(Level.parse("format: 2\ntime: 2" + board)))
                        .finish())
                .matches(Verdict::isWinnable);
        assertThat(Solver.of(new GemGame(Level.parse("format: 2\ntime: 1" + board)))
                        .finish()
                        .isWinnable())
                .isFalse();
    }
}
