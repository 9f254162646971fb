package org.gemcade.engine;

import org.gemcade.engine.draw.Text;

/** A place on a board, counted from 0 at the upper left: {@code x} is the column and {@code y} the row. */
public record Cell(int x, int y) {
    /** Returns the neighbour in a direction. */
    public Cell step(Direction direction) {
        return new Cell(x + direction.dx(), y + direction.dy());
    }

    /** Returns the number of straight steps to another cell on an open board. */
    public int distanceTo(Cell other) {
        return Math.abs(x - other.x) + Math.abs(y - other.y);
    }

    /** Tells whether this cell lies on a board of the given size. */
    public boolean isWithin(int columns, int rows) {
        return x >= 0 && y >= 0 && x < columns && y < rows;
    }

    /**
     * Returns {@link #toString()} as words to translate.
     *
     * @hidden
     */
    @Internal
    public Text text() {
        return Text.of("error.cell", y + 1, x + 1);
    }

    /** Returns the place as a person counts it, from 1: {@code row 2, column 5}. */
    @Override
    public String toString() {
        return "row " + (y + 1) + ", column " + (x + 1);
    }
}
