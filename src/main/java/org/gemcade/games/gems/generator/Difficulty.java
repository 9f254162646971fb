package org.gemcade.games.gems.generator;

/** How hard a generated level is. */
public enum Difficulty {
    /** A few patrollers, and plenty of time. */
    EASY,
    /** Spikes, roamers and a chaser as well. */
    NORMAL,
    /** More of everything, an ambusher, and little time to spare. */
    HARD
}
