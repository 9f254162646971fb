package org.gemcade.games.gems.solver;

import java.util.HashMap;
import java.util.Map;
import org.gemcade.engine.Direction;
import org.jspecify.annotations.Nullable;

/**
 * The moves that led to a state, newest first. Trails share their older parts.
 *
 * @param tick when the key is pressed, counted from 0
 */
record Trail(int tick, Direction direction, @Nullable Trail before) {
    /** Returns the moves by their ticks. */
    static Map<Integer, Direction> presses(@Nullable Trail newest) {
        Map<Integer, Direction> presses = new HashMap<>();
        for (Trail trail = newest; trail != null; trail = trail.before()) {
            presses.put(trail.tick(), trail.direction());
        }
        return presses;
    }
}
