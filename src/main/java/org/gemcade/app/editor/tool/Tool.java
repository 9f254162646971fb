package org.gemcade.app.editor.tool;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gemcade.app.editor.draft.Board;
import org.gemcade.app.editor.draft.Region;
import org.gemcade.engine.Cell;

/** What a stroke does with the cells that it passes. */
public enum Tool {
    PENCIL,
    LINE,
    RECTANGLE,
    BLOCK,
    FILL,
    ERASER,
    PICKER,
    SELECT,
    LINK;

    /** Tells whether it lays down the chosen brush. */
    public boolean usesBrush() {
        return this != ERASER && this != PICKER && this != SELECT && this != LINK;
    }

    /** Tells whether it spans from one cell to another, so that a single cell is only its beginning. */
    public boolean hasTwoEnds() {
        return this == LINE || this == RECTANGLE || this == BLOCK || this == SELECT;
    }

    /** Returns the cells that it covers along a path. */
    Stream<Cell> cells(Board board, List<Cell> path) {
        Cell first = path.get(0);
        Cell last = path.get(path.size() - 1);
        Region span = Region.between(first, last);
        return switch (this) {
            case PENCIL, ERASER ->
                IntStream.range(0, path.size())
                        .boxed()
                        .flatMap(index -> Shapes.line(path.get(Math.max(0, index - 1)), path.get(index)));
            case LINE -> Shapes.line(first, last);
            case RECTANGLE -> span.cells().filter(span::isOnEdge);
            case BLOCK -> span.cells();
            case FILL -> Shapes.area(board, first);
            case PICKER, SELECT, LINK -> Stream.empty();
        };
    }
}
