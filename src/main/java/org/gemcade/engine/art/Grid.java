package org.gemcade.engine.art;

import org.gemcade.engine.Cell;
import org.gemcade.engine.draw.Box;

/** Where a board's square cells lie on a surface. Cells are whole pixels, so that no seams show at any scale. */
public final class Grid {
    private final Box bounds;
    private final int cellSize;

    private Grid(Box bounds, int cellSize) {
        this.bounds = bounds;
        this.cellSize = cellSize;
    }

    /** Returns the largest grid that fits in the middle of an area. */
    public static Grid fit(Box area, int columns, int rows) {
        return centred(area, columns, rows, Math.min(area.width() / columns, area.height() / rows));
    }

    /** Returns a grid with cells of a given size, at least one pixel, around the middle of an area. */
    public static Grid centred(Box area, int columns, int rows, int cellSize) {
        int size = Math.max(1, cellSize);
        return new Grid(Box.around(area.centreX(), area.centreY(), columns * size, rows * size), size);
    }

    /** Returns this grid shifted, to scroll or shake it. */
    public Grid moved(int dx, int dy) {
        return new Grid(bounds.moved(dx, dy), cellSize);
    }

    /** Returns the whole board. */
    public Box bounds() {
        return bounds;
    }

    /** Returns the side of a cell in pixels. */
    public int cellSize() {
        return cellSize;
    }

    /** Returns a cell's box. */
    public Box box(Cell cell) {
        return box(cell.x(), cell.y());
    }

    /** Returns the box of something that is between cells. */
    public Box box(double x, double y) {
        return new Box(
                bounds.x() + (int) Math.round(x * cellSize),
                bounds.y() + (int) Math.round(y * cellSize),
                cellSize,
                cellSize);
    }

    /** Returns the cell under a pixel, which may lie outside the board. */
    public Cell cellAt(int x, int y) {
        return new Cell(Math.floorDiv(x - bounds.x(), cellSize), Math.floorDiv(y - bounds.y(), cellSize));
    }
}
