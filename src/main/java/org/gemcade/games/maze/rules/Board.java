package org.gemcade.games.maze.rules;

import java.util.List;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;

/**
 * The shape of the maze, which is the same in every race and no secret: five by five areas of five by five cells. An
 * area is named by a {@link Cell} too, counted in areas.
 */
public final class Board {
    /** How many areas make a side of the board. */
    public static final int AREAS = 5;

    /** How many cells make a side of an area. */
    public static final int AREA_CELLS = 5;

    /** How many cells make a side of the board. */
    public static final int CELLS = AREAS * AREA_CELLS;

    /** The level of the last area, which finishes. */
    public static final int GOAL_LEVEL = 2 * (AREAS - 1);

    /** The cell where everyone starts. */
    public static final Cell START = centreOf(new Cell(0, 0));

    /** The cell where a finisher lands. */
    public static final Cell GOAL = centreOf(new Cell(AREAS - 1, AREAS - 1));

    private Board() {}

    /** Returns the area that a cell of the board lies in. */
    public static Cell areaOf(Cell cell) {
        return new Cell(cell.x() / AREA_CELLS, cell.y() / AREA_CELLS);
    }

    /** Returns the middle cell of an area. */
    public static Cell centreOf(Cell area) {
        return new Cell(area.x() * AREA_CELLS + AREA_CELLS / 2, area.y() * AREA_CELLS + AREA_CELLS / 2);
    }

    /** Returns the level of a cell: the sum of its area's column and row. */
    public static int levelOf(Cell cell) {
        Cell area = areaOf(cell);
        return area.x() + area.y();
    }

    /** Returns the four corners of an area, in reading order. */
    public static List<Cell> portalsOf(Cell area) {
        int left = area.x() * AREA_CELLS;
        int top = area.y() * AREA_CELLS;
        int right = left + AREA_CELLS - 1;
        int bottom = top + AREA_CELLS - 1;
        return List.of(new Cell(left, top), new Cell(right, top), new Cell(left, bottom), new Cell(right, bottom));
    }

    /** Tells whether a cell is a corner of its area. */
    public static boolean isPortal(Cell cell) {
        return cell.x() % AREA_CELLS % (AREA_CELLS - 1) == 0 && cell.y() % AREA_CELLS % (AREA_CELLS - 1) == 0;
    }

    /** Tells whether a step is straight and stays inside its area. */
    public static boolean isOpen(Cell from, Direction direction) {
        Cell to = from.step(direction);
        return !direction.isDiagonal()
                && to.isWithin(CELLS, CELLS)
                && areaOf(to).equals(areaOf(from));
    }
}
