package org.gemcade.online.server.net;

import java.time.Duration;
import org.gemcade.online.protocol.Problem;

/** Hears what an operator may want to measure. By default it keeps nothing. */
public interface Metrics {
    Metrics NONE = new Metrics() {};

    default void refusal(Problem problem) {}

    /** Tells whether it wants to hear of moves, which takes some work. */
    default boolean timesMoves() {
        return false;
    }

    default void move(Duration delay) {}
}
