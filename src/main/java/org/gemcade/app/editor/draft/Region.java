package org.gemcade.app.editor.draft;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gemcade.engine.Cell;

/** A rectangle of cells. */
public record Region(int x, int y, int width, int height) {
    /** Returns the region with two cells as opposite corners. */
    public static Region between(Cell one, Cell other) {
        return new Region(
                Math.min(one.x(), other.x()),
                Math.min(one.y(), other.y()),
                Math.abs(one.x() - other.x()) + 1,
                Math.abs(one.y() - other.y()) + 1);
    }

    /** Returns its cells in reading order. */
    public Stream<Cell> cells() {
        return IntStream.range(0, width * height).mapToObj(index -> new Cell(x + index % width, y + index / width));
    }

    public boolean contains(Cell cell) {
        return new Cell(cell.x() - x, cell.y() - y).isWithin(width, height);
    }

    /** Tells whether one of its cells lies on its edge. */
    public boolean isOnEdge(Cell cell) {
        return cell.x() == x || cell.y() == y || cell.x() == x + width - 1 || cell.y() == y + height - 1;
    }
}
