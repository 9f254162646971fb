package org.gemcade.app.editor.draft;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.gemcade.engine.Cell;
import org.gemcade.games.gems.level.CellStack;

/** Chooses which teleporters are twins. Only a pair that reading order would part gets a letter of its own. */
final class Twins {
    private Twins() {}

    /** Returns a board on which two teleporters are twins. Those that they leave become each other's. */
    static Board joined(Board board, Cell one, Cell other) {
        Map<Cell, Cell> twins = new HashMap<>(board.twins());
        Cell leftByOne = twins.remove(one);
        Cell leftByOther = twins.remove(other);
        twins.values().removeAll(List.of(one, other));
        twins.put(one, other);
        if (leftByOne != null && leftByOther != null && !leftByOne.equals(other)) {
            twins.put(leftByOne, leftByOther);
        }
        return paired(board, twins);
    }

    /** Returns a board with these twins, as far as there are letters for them. */
    static Board paired(Board board, Map<Cell, Cell> wanted) {
        Map<Cell, Cell> actual = board.twins();
        List<Cell> parted = wanted.keySet().stream()
                .filter(cell -> !Objects.equals(wanted.get(cell), actual.get(cell)))
                .sorted(Comparator.comparingInt(Cell::y).thenComparingInt(Cell::x))
                .toList();
        if (parted.isEmpty()) {
            return board;
        }
        LetterPicker picker = new LetterPicker(board);
        char[][] rows = board.rows().stream().map(String::toCharArray).toArray(char[][]::new);
        Set<Cell> named = new HashSet<>();
        for (Cell one : parted) {
            Cell other = Objects.requireNonNull(wanted.get(one));
            if (!named.contains(one)) {
                CellStack stack = board.stack(one).equals(board.stack(other))
                        ? board.stack(one)
                        : Brush.named("teleporter").stack();
                picker.fresh(stack, board.at(one)).ifPresent(letter -> {
                    rows[one.y()][one.x()] = letter;
                    rows[other.y()][other.x()] = letter;
                    named.addAll(List.of(one, other));
                });
            }
        }
        // Taking these out of the reading order can part others.
        return named.isEmpty()
                ? board
                : paired(new Board(Stream.of(rows).map(String::new).toList(), picker.letters()), wanted);
    }
}
