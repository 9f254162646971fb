package org.gemcade.app.editor.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gemcade.app.editor.draft.Board;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;

/** The cells of lines and areas. */
final class Shapes {
    private Shapes() {}

    /** Returns the cells nearest to a straight line. A reflected line gets the reflected cells. */
    static Stream<Cell> line(Cell from, Cell to) {
        int dx = to.x() - from.x();
        int dy = to.y() - from.y();
        int steps = Math.max(1, Math.max(Math.abs(dx), Math.abs(dy)));
        return IntStream.rangeClosed(0, steps)
                .mapToObj(step -> new Cell(from.x() + share(dx, step, steps), from.y() + share(dy, step, steps)));
    }

    private static int share(int distance, int step, int steps) {
        return Integer.signum(distance) * ((2 * Math.abs(distance) * step + steps) / (2 * steps));
    }

    /** Returns the cells with a cell's letter that are joined to it side by side. */
    static Stream<Cell> area(Board board, Cell seed) {
        List<Cell> found = new ArrayList<>(List.of(seed));
        boolean[][] seen = new boolean[board.height()][board.width()];
        seen[seed.y()][seed.x()] = true;
        for (int index = 0; index < found.size(); index++) {
            for (Direction way : Direction.STRAIGHT) {
                Cell next = found.get(index).step(way);
                if (board.contains(next) && !seen[next.y()][next.x()] && board.at(next) == board.at(seed)) {
                    seen[next.y()][next.x()] = true;
                    found.add(next);
                }
            }
        }
        return found.stream();
    }
}
