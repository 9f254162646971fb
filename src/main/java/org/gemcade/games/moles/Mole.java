package org.gemcade.games.moles;

import java.util.OptionalInt;
import org.gemcade.engine.Cell;

/**
 * One mole's visit.
 *
 * @param rose the tick at which it came up
 * @param left the tick at which it was hit or its time was up; empty while it is there to be hit
 */
record Mole(Cell hole, Kind kind, int rose, OptionalInt left, boolean wasHit) {
    /** What comes up. The classic game has only plain moles. */
    enum Kind {
        PLAIN,
        /** The first hit only knocks its helmet off. */
        HELMETED,
        /** One that has lost its helmet. */
        BAREHEADED,
        GOLDEN,
        BOMB
    }

    static Mole rising(Cell hole, int now) {
        return new Mole(hole, Kind.PLAIN, now, OptionalInt.empty(), false);
    }

    Mole as(Kind other) {
        return new Mole(hole, other, rose, left, wasHit);
    }

    boolean isUp() {
        return left.isEmpty();
    }

    Mole hit(int now) {
        return new Mole(hole, kind, rose, OptionalInt.of(now), true);
    }

    /** Returns this mole on its way down, which one that was hit is already. */
    Mole ducking(int now) {
        return isUp() ? new Mole(hole, kind, rose, OptionalInt.of(now), false) : this;
    }
}
