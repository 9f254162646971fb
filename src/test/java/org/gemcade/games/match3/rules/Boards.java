package org.gemcade.games.match3.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Input;

/** Boards drawn in ASCII. */
final class Boards {
    private static final Map<String, Power> POWERS =
            Map.of("-", Power.ROW, "|", Power.COLUMN, "*", Power.BOMB, "@", Power.PRISM);

    private Boards() {}

    /**
     * Reads rows of pieces with spaces between: {@code a} to {@code d} for a kind, or a dot for the other two kinds in a
     * chequer that makes no line. A suffix gives a power: {@code -} row, {@code |} column, {@code *} bomb, {@code @} prism.
     */
    static Board parse(String drawing) {
        String[] words = drawing.strip().split("\\s+", -1);
        int size = (int) Math.sqrt(words.length);
        List<Piece> pieces = new ArrayList<>();
        for (String word : words) {
            int chequer = (pieces.size() % size + pieces.size() / size) % 2;
            Jewel jewel = Jewel.ALL.get(word.charAt(0) == '.' ? 4 + chequer : word.charAt(0) - 'a');
            pieces.add(new Piece(jewel, POWERS.getOrDefault(word.substring(1), Power.NONE)));
        }
        return new Board(size, pieces);
    }

    /** Draws cells as {@code x} among dots, with a slash between rows. */
    static String mark(Board board, Set<Cell> cells) {
        StringBuilder drawing = new StringBuilder();
        for (Cell cell : board.cells()) {
            drawing.append(cell.x() == 0 && cell.y() > 0 ? "/" : "").append(cells.contains(cell) ? 'x' : '.');
        }
        return drawing.toString();
    }

    /** Looks for three in a line without the help of the rules. */
    static boolean hasLine(Board board) {
        return board.cells().stream()
                .anyMatch(cell -> Board.AXES.stream()
                        .anyMatch(axis -> Stream.of(
                                        cell, cell.step(axis), cell.step(axis).step(axis))
                                .allMatch(other -> board.has(other)
                                        && board.at(other).is(board.at(cell).jewel()))));
    }

    /** Makes the move that the rules offer on a copy, to see that it really is one. */
    static boolean hasMove(Board board) {
        return board.findMove()
                .filter(swap -> {
                    Board after = new Board(board.size(), board.pieces());
                    after.make(swap);
                    return hasLine(after)
                            || after.at(swap.from()).isPrism()
                            || after.at(swap.to()).isPrism();
                })
                .isPresent();
    }

    /** Returns the drag that makes a swap. */
    static List<Input> drag(Swap swap) {
        return List.of(
                new Input.Pointer(Input.Gesture.DOWN, swap.from()),
                new Input.Pointer(Input.Gesture.DRAG, swap.to()),
                new Input.Pointer(Input.Gesture.UP, swap.to()));
    }
}
