package org.gemcade.games.match3.rules;

import org.gemcade.engine.Rng;

/** What stands on a cell. A prism's or a key's jewel counts for nothing. */
public record Piece(Jewel jewel, Power power) {
    static Piece random(Rng rng) {
        return new Piece(rng.pick(Jewel.ALL), Power.NONE);
    }

    boolean isPrism() {
        return power == Power.PRISM;
    }

    boolean isKey() {
        return power == Power.KEY;
    }

    /** Tells whether it takes others along when it is cleared. */
    boolean isSpecial() {
        return power != Power.NONE && !isKey();
    }

    /** Tells whether this piece can be part of a line of a kind. */
    boolean is(Jewel kind) {
        return jewel == kind && !isPrism() && !isKey();
    }
}
