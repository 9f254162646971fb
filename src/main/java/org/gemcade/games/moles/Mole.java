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
        PLAIN(1, 3),
        /** The first hit only knocks its helmet off. */
        HELMETED(3, 4),
        /** One that has lost its helmet. */
        BAREHEADED(3, 4),
        GOLDEN(5, 2),
        BOMB(0, 3);

        /** How many plain moles it is worth. */
        final int worth;

        /** How long it stays up, in thirds of a plain one's time. */
        final int stayThirds;

        Kind(int worth, int stayThirds) {
            this.worth = worth;
            this.stayThirds = stayThirds;
        }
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
