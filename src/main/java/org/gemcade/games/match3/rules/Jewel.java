package org.gemcade.games.match3.rules;

import java.util.List;

/** The six kinds of piece. */
public enum Jewel {
    CIRCLE,
    SQUARE,
    DIAMOND,
    TRIANGLE,
    STAR,
    DROP;

    static final List<Jewel> ALL = List.of(values());
}
