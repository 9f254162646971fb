package org.gemcade.games.maze.rules;

import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;

/**
 * What everyone can see of one racer.
 *
 * @param cell where the racer stands, which is never a portal
 * @param moves how many steps the racer has taken
 * @param hasLeft whether the racer gave up before finishing
 */
public record Racer(Cell cell, int moves, boolean hasLeft) {
    /** A racer before the first step. */
    public static final Racer AT_START = new Racer(Board.START, 0, false);

    /** Returns this racer one step on, and through the portal if the step enters one. */
    Racer after(Direction direction, Portals portals) {
        Cell entered = cell.step(direction);
        return new Racer(Board.isPortal(entered) ? portals.target(entered) : entered, moves + 1, hasLeft);
    }

    /** Returns how far the racer has come, from 0 to {@link Board#GOAL_LEVEL}. */
    public int level() {
        return Board.levelOf(cell);
    }

    /** Tells whether the racer has entered the last area. */
    public boolean hasFinished() {
        return level() == Board.GOAL_LEVEL;
    }

    /** Tells whether the racer has neither finished nor left. */
    public boolean isRacing() {
        return !hasLeft && !hasFinished();
    }
}
