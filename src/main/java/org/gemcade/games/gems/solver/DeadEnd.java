package org.gemcade.games.gems.solver;

import java.util.List;
import org.gemcade.engine.Cell;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.gems.level.Verdict;

/** A certain reason why a world cannot be won, and the crate or gem that shows it. */
public record DeadEnd(Cause cause, Cell cell) {
    /** What has gone wrong. */
    public enum Cause {
        /** Too few crates can still reach a target. */
        STUCK_CRATE,
        /** A gem is behind a door for which no key can be had. */
        LOCKED_OUT,
        /** Walls, pits, conveyors, stuck crates or gates that nothing can hold open bar every way to a gem. */
        CUT_OFF
    }

    Verdict verdict() {
        String key = switch (cause) {
            case STUCK_CRATE -> "error.stuckCrate";
            case LOCKED_OUT -> "error.fewKeys";
            case CUT_OFF -> "error.noWay";
        };
        return Verdict.impossible(Text.of(key, cell.text()), List.of(cell));
    }
}
