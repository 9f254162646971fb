package org.gemcade.games.maze.rules;

import java.util.ArrayList;
import java.util.List;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;
import org.gemcade.engine.Rng;

/** Where every portal of one race leads. This is the race's secret: a server never sends it, nor its seed. */
public final class Portals {
    /** Two lead up a level and two lead sideways, counted in areas. */
    private static final List<Direction> JUMPS =
            List.of(Direction.RIGHT, Direction.DOWN, Direction.UP_RIGHT, Direction.DOWN_LEFT);

    /** For each area in reading order, the jumps of its corners in reading order. */
    private final List<List<Direction>> jumps = new ArrayList<>();

    /** Shuffles the portals of every area. */
    public Portals(long seed) {
        Rng rng = new Rng(seed);
        for (int area = 0; area < Board.AREAS * Board.AREAS; area++) {
            List<Direction> shuffled = new ArrayList<>(JUMPS);
            rng.shuffle(shuffled);
            jumps.add(shuffled);
        }
    }

    /** Returns the cell that a portal leads to: another area's centre, or its own where the target is off the board. */
    public Cell target(Cell portal) {
        Cell area = Board.areaOf(portal);
        int corner = Board.portalsOf(area).indexOf(portal);
        if (corner < 0) {
            throw new IllegalArgumentException("There is no portal at " + portal);
        }
        Cell target = area.step(jumps.get(area.y() * Board.AREAS + area.x()).get(corner));
        return Board.centreOf(target.isWithin(Board.AREAS, Board.AREAS) ? target : area);
    }
}
