package org.gemcade.games.connect4.solver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.gemcade.engine.Rng;
import org.gemcade.games.connect4.board.Board;

/** The plainest possible solver, which shares no code with the real one, and positions late enough for it. */
final class Minimax {
    private final Map<String, Integer> scores = new HashMap<>();

    /** Returns the score for the side to move. */
    int score(Board board) {
        if (board.isOver()) {
            int cells = board.rows() * board.columns();
            return board.isDraw() ? 0 : -(cells + 2 - board.moves().size()) / 2;
        }
        String key = board.toString();
        Integer best = scores.get(key);
        if (best == null) {
            best = Collections.max(open(board).stream()
                    .map(column -> -score(board.drop(column)))
                    .toList());
            scores.put(key, best);
        }
        return best;
    }

    static List<Integer> open(Board board) {
        return IntStream.range(0, board.columns())
                .filter(column -> board.landing(column).isPresent())
                .boxed()
                .toList();
    }

    /** Returns a random game with some cells left, in which nobody has had the chance to win. */
    static Board late(Rng rng, int rows, int columns, int free) {
        Board board = new Board(rows, columns);
        while (board.moves().size() < rows * columns - free) {
            List<Integer> moves = new ArrayList<>(open(board));
            rng.shuffle(moves);
            board = moves.stream()
                    .map(board::drop)
                    .filter(next -> open(next).stream()
                            .noneMatch(reply -> next.drop(reply).winner().isPresent()))
                    .findFirst()
                    .orElseGet(() -> new Board(rows, columns));
        }
        return board;
    }
}
