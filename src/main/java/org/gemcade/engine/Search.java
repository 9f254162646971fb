package org.gemcade.engine;

import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Long work cut into slices, so that a front end can run it on a thread or between frames. It works on its own copy of
 * the state, and counts its budget in nodes, never in time.
 *
 * @param <T> what it finds
 */
@FunctionalInterface
public interface Search<T> {
    /**
     * Does one slice, a few milliseconds' worth, and returns the answer once there is one. A slice that may take longer
     * polls {@code stopped} and returns empty when that is true; it may be called again later.
     */
    Optional<T> advance(BooleanSupplier stopped);

    /** Runs slices on this thread until the answer comes, or returns empty once {@code stopped} is true. */
    default Optional<T> finish(BooleanSupplier stopped) {
        Optional<T> answer = Optional.empty();
        while (answer.isEmpty() && !stopped.getAsBoolean()) {
            answer = advance(stopped);
        }
        return answer;
    }

    /** Runs slices on this thread until the answer comes. */
    default T finish() {
        return finish(() -> false).orElseThrow();
    }
}
