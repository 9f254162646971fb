package org.gemcade.app.editor.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.gemcade.app.editor.draft.Board;
import org.gemcade.app.editor.draft.Brush;
import org.gemcade.app.editor.draft.Region;
import org.gemcade.engine.Cell;

/** One use of a tool, from press to release. */
final class Stroke {
    private final Tool tool;
    private final Brush brush;
    private final Mirror mirror;
    private final List<Cell> path = new ArrayList<>();

    Stroke(Tool tool, Brush brush, Mirror mirror, Cell first) {
        this.tool = tool;
        this.brush = brush;
        this.mirror = mirror;
        path.add(first);
    }

    Tool tool() {
        return tool;
    }

    /** Goes on to a cell, and tells whether that is a move. */
    boolean extend(Cell cell) {
        return !cell.equals(end()) && path.add(cell);
    }

    Region span() {
        return Region.between(path.get(0), end());
    }

    private Cell end() {
        return path.get(path.size() - 1);
    }

    /** Returns a board with this stroke on it. A start is moved to the stroke's end, whatever the tool and mirror. */
    Board applyTo(Board board) {
        if (brush.isStart()) {
            return board.without(brush.letter()).painted(Stream.of(board.clamp(end())), brush.letter());
        }
        Board drawn = board;
        for (Mirror image : mirror.images()) {
            List<Cell> reflected =
                    path.stream().map(cell -> image.reflect(cell, board)).toList();
            drawn = drawn.painted(
                    tool.cells(board, reflected),
                    brush.reflected(image.leftRight(), image.topBottom()).letter());
        }
        return drawn;
    }
}
