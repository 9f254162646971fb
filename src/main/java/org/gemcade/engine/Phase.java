package org.gemcade.engine;

/** Where a round stands: {@code READY -> PLAYING <-> PAUSED -> OVER}. */
public enum Phase {
    /** The start screen shows and the clock waits. */
    READY,
    /** The clock runs. */
    PLAYING,
    /** Nothing moves and no time passes. */
    PAUSED,
    /** The result shows. */
    OVER
}
