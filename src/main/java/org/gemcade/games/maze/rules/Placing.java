package org.gemcade.games.maze.rules;

import java.util.List;

/**
 * One line of a ranking.
 *
 * @param racer the racer, counted from 0
 * @param place the place, counted from 1
 * @param finished whether the racer reached the last area
 */
public record Placing(int racer, int place, boolean finished) {
    /** The score of a player who has not raced yet. */
    public static final int STARTING_SCORE = 1000;

    private static final List<Integer> POINTS_IF_FINISHED = List.of(2, 1, -1, -2);
    private static final List<Integer> POINTS_IF_NOT = List.of(0, -1, -3, -4);

    /** Returns what this placing adds to a player's score. */
    public int points() {
        return (finished ? POINTS_IF_FINISHED : POINTS_IF_NOT).get(place - 1);
    }
}
