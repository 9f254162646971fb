package org.gemcade.games.gems.solver;

import java.time.Duration;
import java.util.List;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Replay;
import org.gemcade.engine.Ticks;

/** What the solver says of a level. Its {@code toString} is a line for people. */
public sealed interface Verdict {
    /**
     * It can be won.
     *
     * @param proof a round that wins within the limit without losing a life
     * @param route the cells that the proof passes, in order
     */
    record Won(Replay proof, List<Cell> route) implements Verdict {
        /** Returns the proof's time, rounded up to whole seconds. */
        public Duration par() {
            return Duration.ofSeconds(Ticks.shownSeconds(Ticks.toDuration(proof.ticks())));
        }

        @Override
        public String toString() {
            return "can be won, par " + Ticks.clock(par());
        }
    }

    /**
     * It cannot be won without losing a life, even with no monsters.
     *
     * @param cells the places at fault
     */
    record Impossible(String cause, List<Cell> cells) implements Verdict {
        @Override
        public String toString() {
            return "cannot be won: " + cause;
        }
    }

    /** No win was found within the budget, and no reason why there should be none. */
    record NotFound(int nodes) implements Verdict {
        @Override
        public String toString() {
            return "no win found within the budget (" + nodes + " moves tried)";
        }
    }
}
