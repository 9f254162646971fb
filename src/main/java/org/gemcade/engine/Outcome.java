package org.gemcade.engine;

/** How a round ended, for the people at the keyboard. */
public enum Outcome {
    /** The goal was reached; where two people play, by one of them. */
    WON,
    /** The goal was missed. */
    LOST,
    /** Neither side won. */
    DRAW,
    /** A game that is played for its score alone has run its course. */
    FINISHED
}
