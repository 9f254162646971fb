package org.gemcade.games.match3.rules;

import org.gemcade.engine.Cell;

/** An exchange of two neighbours: the player moves the piece on {@code from}. */
public record Swap(Cell from, Cell to) {
    /** Returns the cell whose piece this swap brings to a cell. */
    Cell source(Cell cell) {
        if (cell.equals(from)) {
            return to;
        }
        return cell.equals(to) ? from : cell;
    }
}
