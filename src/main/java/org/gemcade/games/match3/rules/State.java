package org.gemcade.games.match3.rules;

import java.util.Collections;
import java.util.Map;
import org.gemcade.engine.Cell;

/** What the board is doing. It changes only between states, and a view interpolates within one. */
public sealed interface State {
    /** Returns how long this state lasts, or 0 if it lasts until the player acts. */
    default int ticks() {
        return 0;
    }

    /** Tells whether the board waits for the player. */
    default boolean isAtRest() {
        return ticks() == 0;
    }

    /** Nothing moves and nothing is held. */
    record Idle() implements State {}

    /** The player has picked a piece. */
    record Held(Cell cell) implements State {}

    /** Two pieces slide to each other's cells. The board still has them on their own. */
    record Swapping(Swap swap) implements State {
        @Override
        public int ticks() {
            return 8;
        }
    }

    /** Two pieces slide back from a swap that cleared nothing. */
    record Rejecting(Swap swap) implements State {
        @Override
        public int ticks() {
            return 8;
        }
    }

    /** Cleared pieces shrink away. The swap's own clear is cascade 1. */
    record Shrinking(Clear clear, int cascade) implements State {
        @Override
        public int ticks() {
            return 12;
        }
    }

    /**
     * Pieces drop onto the cells where the board already has them.
     *
     * @param falls how many rows the piece on each cell drops
     * @param deepest the longest of the falls
     * @param cascade the number of the cascade that made room
     */
    record Falling(Map<Cell, Integer> falls, int deepest, int cascade) implements State {
        /** A piece gathers speed: after {@code t} ticks it has dropped {@code t * t} over this many rows. */
        private static final int SQUARED_TICKS_PER_ROW = 64;

        Falling(Map<Cell, Integer> falls, int cascade) {
            this(falls, Collections.max(falls.values()), cascade);
        }

        @Override
        public int ticks() {
            int ticks = 1;
            while (ticks * ticks < deepest * SQUARED_TICKS_PER_ROW) {
                ticks++;
            }
            return ticks;
        }

        /** Returns how many rows above a cell its piece still is, after some ticks. */
        public double height(Cell cell, int ticks) {
            return Math.max(0, falls.getOrDefault(cell, 0) - (double) ticks * ticks / SQUARED_TICKS_PER_ROW);
        }
    }
}
