package org.gemcade.app.editor.draft;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.gemcade.engine.Cell;
import org.gemcade.games.gems.level.CellStack;

/**
 * A region that is lifted, turned and laid down elsewhere, leaving floor. Whatever points turns with it, and twins stay
 * twins.
 *
 * @param corner where its upper left corner lands
 */
public record Move(Region from, Orientation orientation, Cell corner) {
    private static final Cell ORIGIN = new Cell(0, 0);

    /** Returns a whole board turned or flipped. */
    public static Board turned(Board board, Orientation orientation) {
        int side = Math.max(board.width(), board.height());
        Move move = new Move(board.whole(), orientation, ORIGIN);
        return move.applyTo(board.resized(side, side, ORIGIN)).part(move.landing());
    }

    /** Returns the board after this move, which must land wholly on it. */
    public Board applyTo(Board board) {
        LetterPicker picker = new LetterPicker(board);
        Map<Character, Character> turnedLetters = new HashMap<>();
        char[][] rows = board.rows().stream().map(String::toCharArray).toArray(char[][]::new);
        char floor = picker.letterFor(Brush.FLOOR.stack(), Letters.FLOOR).orElseThrow();
        from.cells().forEach(cell -> rows[cell.y()][cell.x()] = floor);
        from.cells().forEach(cell -> {
            Cell to = destination(cell);
            rows[to.y()][to.x()] = turnedLetters.computeIfAbsent(board.at(cell), old -> turned(old, board, picker));
        });
        Map<Cell, Cell> twins = new HashMap<>();
        board.twins().forEach((one, other) -> {
            if (survives(one) && survives(other)) {
                twins.put(destination(one), destination(other));
            }
        });
        return Twins.paired(new Board(Stream.of(rows).map(String::new).toList(), picker.letters()), twins);
    }

    private char turned(char letter, Board board, LetterPicker picker) {
        CellStack stack = board.meaning(letter);
        CellStack turned = Stacks.turned(stack, orientation);
        return turned.equals(stack) ? letter : picker.letterFor(turned, letter).orElse(letter);
    }

    private Region landing() {
        Region turned = orientation.apply(from);
        return new Region(corner.x(), corner.y(), turned.width(), turned.height());
    }

    private boolean survives(Cell cell) {
        return from.contains(cell) || !landing().contains(cell);
    }

    private Cell destination(Cell cell) {
        if (!from.contains(cell)) {
            return cell;
        }
        Cell within = orientation.place(cell, from);
        return new Cell(corner.x() + within.x(), corner.y() + within.y());
    }
}
