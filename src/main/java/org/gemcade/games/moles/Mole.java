package org.gemcade.games.moles;

import java.util.OptionalInt;
import org.gemcade.engine.Cell;

/**
 * One mole's visit.
 *
 * @param rose the tick at which it came up
 * @param left the tick at which it was hit or its time was up; empty while it is there to be hit
 */
record Mole(Cell hole, int rose, OptionalInt left, boolean wasHit) {
    static Mole rising(Cell hole, int now) {
        return new Mole(hole, now, OptionalInt.empty(), false);
    }

    boolean isUp() {
        return left.isEmpty();
    }

    Mole hit(int now) {
        return new Mole(hole, rose, OptionalInt.of(now), true);
    }

    /** Returns this mole on its way down, which one that was hit is already. */
    Mole ducking(int now) {
        return isUp() ? new Mole(hole, rose, OptionalInt.of(now), false) : this;
    }
}
