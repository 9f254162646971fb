package org.gemcade.games.match3.rules;

import java.time.Duration;
import java.util.Optional;
import org.gemcade.engine.Ending;

/** What a round is played for, which is all that its modes differ in. */
public interface Objective {
    /** Tells whether the player may still swap. Once not, the round ends when the board is at rest. */
    boolean isOpen();

    /** Returns the ending, without the lines that every mode has. */
    Ending ending();

    default void tick() {}

    /** Returns the time left, in the one mode that has a clock. That is the classic one, where nothing combines. */
    default Optional<Duration> timeLeft() {
        return Optional.empty();
    }

    /** Notes a swap that clears something. */
    default void noteSwap() {}

    /** Notes pieces that are about to leave, and returns what their points are multiplied by. */
    default int noteClear(Board board, Clear clear) {
        return 1;
    }

    /** Notes that no move is left, and tells whether the board is to be reshuffled. */
    default boolean noteDeadlock() {
        return true;
    }
}
