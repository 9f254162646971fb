package org.gemcade.app.editor.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gemcade.app.editor.draft.Board;
import org.gemcade.app.editor.draft.Brush;
import org.gemcade.app.editor.draft.Orientation;
import org.gemcade.app.editor.draft.Region;
import org.gemcade.engine.Cell;

/** One use of a tool, from press to release. */
final class Stroke {
    private final Tool tool;
    private final Optional<Brush> brush;
    private final Mirror mirror;
    private final List<Cell> path = new ArrayList<>();

    /** With no brush it erases. */
    Stroke(Tool tool, Optional<Brush> brush, Mirror mirror, Cell first) {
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

    /** Returns a board with this stroke on it. */
    Board applyTo(Board board) {
        return brush.map(held -> draw(board, held))
                .orElseGet(() -> board.peeled(mirror.images().stream().flatMap(image -> cells(board, image))));
    }

    /** Whatever the tool, a start is moved to the stroke's end. */
    private Board draw(Board board, Brush held) {
        Cell end = board.clamp(end());
        if (held.isStart()) {
            return board.without(held).painted(Stream.of(end), held);
        }
        Board drawn = board;
        for (Mirror image : mirror.images()) {
            drawn = drawn.painted(
                    cells(board, image), held.turned(Orientation.flipped(image.leftRight(), image.topBottom())));
        }
        return drawn;
    }

    private Stream<Cell> cells(Board board, Mirror image) {
        return tool.cells(
                board, path.stream().map(cell -> image.reflect(cell, board)).toList());
    }
}
