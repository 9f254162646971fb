package org.gemcade.games.match3.rules;

/** What a piece takes with it when it is cleared. */
public enum Power {
    /** Nothing. */
    NONE,
    /** Its row. */
    ROW,
    /** Its column. */
    COLUMN,
    /** The eight pieces around it. */
    BOMB,
    /** Every piece of the kind that set it off. A prism is of no kind itself, and so is in no line. */
    PRISM,
    /** Nothing: it is in no line, and leaves the board only at the bottom. */
    KEY
}
