package org.gemcade.games.maze.rules;

import java.util.ArrayList;
import java.util.List;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;

/** Steps for tests, worked out with the map in hand. */
public final class Routes {
    private Routes() {}

    /** Returns the steps from an area's centre into one of its corners. */
    public static List<Direction> into(Cell portal) {
        Cell centre = Board.centreOf(Board.areaOf(portal));
        Direction across = portal.x() < centre.x() ? Direction.LEFT : Direction.RIGHT;
        Direction along = portal.y() < centre.y() ? Direction.UP : Direction.DOWN;
        return List.of(across, across, along, along);
    }

    /** Returns a portal that leads up a level from the area of a cell. */
    public static Cell wayUp(Portals portals, Cell from) {
        return Board.portalsOf(Board.areaOf(from)).stream()
                .filter(portal -> Board.levelOf(portals.target(portal)) > Board.levelOf(from))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the shortest way from the start to the goal. */
    public static List<Direction> toGoal(long seed) {
        Portals portals = new Portals(seed);
        List<Direction> steps = new ArrayList<>();
        for (Cell here = Board.START; !here.equals(Board.GOAL); here = portals.target(wayUp(portals, here))) {
            steps.addAll(into(wayUp(portals, here)));
        }
        return steps;
    }
}
