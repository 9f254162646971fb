package org.gemcade.games.match3.rules;

import org.gemcade.engine.Ending;
import org.gemcade.engine.Outcome;
import org.gemcade.engine.draw.Text;

/** No clock: cleared pieces fill a bar, and each full bar is a level that multiplies the points. It ends when no move is left. */
public final class Endless implements Objective {
    private static final int FIRST_LEVEL_PIECES = 50;
    private static final int MORE_PIECES_PER_LEVEL = 20;

    private int level = 1;
    private int pieces;
    private boolean stuck;

    public int level() {
        return level;
    }

    /** Returns how full the bar is, from 0 to 1. */
    public double filled() {
        return (double) pieces / needed();
    }

    private int needed() {
        return FIRST_LEVEL_PIECES + MORE_PIECES_PER_LEVEL * (level - 1);
    }

    @Override
    public boolean isOpen() {
        return !stuck;
    }

    @Override
    public int noteClear(Board board, Clear clear) {
        int multiple = level;
        pieces += clear.cells().size();
        while (pieces >= needed()) {
            pieces -= needed();
            level++;
        }
        return multiple;
    }

    @Override
    public boolean noteDeadlock() {
        stuck = true;
        return false;
    }

    @Override
    public Ending ending() {
        return Ending.of(Outcome.FINISHED, Text.of("match3.endless.stuck"), Text.of("match3.endless.reached", level));
    }
}
