package org.gemcade.app.editor.tool;

import java.util.List;
import org.gemcade.app.editor.draft.Board;
import org.gemcade.engine.Cell;

/** The middle lines of the board in which a stroke is reflected. */
public record Mirror(boolean leftRight, boolean topBottom) {
    public static final Mirror NONE = new Mirror(false, false);

    /** Returns each way that a stroke appears. The stroke itself comes last, so that it wins where they cross. */
    public List<Mirror> images() {
        if (leftRight && topBottom) {
            return List.of(this, new Mirror(true, false), new Mirror(false, true), NONE);
        }
        return equals(NONE) ? List.of(NONE) : List.of(this, NONE);
    }

    /** Returns a cell's reflection. */
    public Cell reflect(Cell cell, Board board) {
        return new Cell(
                leftRight ? board.width() - 1 - cell.x() : cell.x(),
                topBottom ? board.height() - 1 - cell.y() : cell.y());
    }
}
