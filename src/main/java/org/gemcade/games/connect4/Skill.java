package org.gemcade.games.connect4;

import java.util.Locale;
import org.gemcade.engine.Internal;
import org.gemcade.games.connect4.solver.Brain;
import org.gemcade.games.connect4.solver.HeuristicPlayer;
import org.gemcade.games.connect4.solver.Perfect;

/** How well the computer plays. */
public enum Skill {
    /** Takes a win and blocks one, but sees no further. */
    EASY(1),
    /** Looks two moves of each side ahead. */
    MEDIUM(3),
    /** Looks as far ahead as a fixed budget reaches. */
    HARD(10),
    /** Plays the best move wherever its search ends in time, and says so where it does not. It plays only on 6 rows of 7 columns. */
    PERFECT(30);

    private final int weight;

    Skill(int weight) {
        this.weight = weight;
    }

    /** Tells whether the computer has this skill on a board of some size. */
    public boolean playsOn(int rows, int columns) {
        return this != PERFECT || Perfect.playsOn(rows, columns);
    }

    /**
     * Returns a player of this skill for one game.
     *
     * @hidden
     */
    @Internal
    public Brain brain(long seed) {
        return switch (this) {
            case EASY -> HeuristicPlayer.easy(seed);
            case MEDIUM -> HeuristicPlayer.medium(seed);
            case HARD -> HeuristicPlayer.hard(seed);
            case PERFECT -> new Perfect();
        };
    }

    /** Returns what the points for beating this skill are multiplied by. */
    int weight() {
        return weight;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
