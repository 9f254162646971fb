package org.gemcade.games.match3.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;

/** A square of pieces, with one on every cell at all times. */
public final class Board {
    /** How many in a line make a match. */
    static final int MATCH = 3;

    /** The two ways that a line can run. */
    static final List<Direction> AXES = List.of(Direction.RIGHT, Direction.DOWN);

    private final int size;
    private final List<Piece> pieces;
    private final List<Cell> cells;
    private boolean combining;

    /** Creates a board from its pieces in reading order. */
    Board(int size, List<Piece> pieces) {
        this.size = size;
        this.pieces = new ArrayList<>(pieces);
        List<Cell> all = new ArrayList<>();
        for (int index = 0; index < size * size; index++) {
            all.add(new Cell(index % size, index / size));
        }
        cells = Collections.unmodifiableList(all);
    }

    /** Returns the number of pieces along each side. */
    public int size() {
        return size;
    }

    /** Returns every cell, in reading order. */
    public List<Cell> cells() {
        return cells;
    }

    /** Returns the piece on a cell of the board. */
    public Piece at(Cell cell) {
        return pieces.get(index(cell));
    }

    /** Tells whether a cell is on the board. */
    public boolean has(Cell cell) {
        return cell.isWithin(size, size);
    }

    List<Piece> pieces() {
        return List.copyOf(pieces);
    }

    void put(Cell cell, Piece piece) {
        pieces.set(index(cell), piece);
    }

    void make(Swap swap) {
        Collections.swap(pieces, index(swap.from()), index(swap.to()));
    }

    /** Tells whether a swap would clear anything. */
    boolean allows(Swap swap) {
        Piece one = at(swap.from());
        Piece other = at(swap.to());
        return ((one.isPrism() || other.isPrism()) && !one.isKey() && !other.isKey())
                || combines(swap)
                || linesUp(swap, swap.to())
                || linesUp(swap, swap.from());
    }

    /** Lets any two special pieces be swapped, to go off as one. */
    void allowCombining() {
        combining = true;
    }

    boolean combines(Swap swap) {
        return combining && at(swap.from()).isSpecial() && at(swap.to()).isSpecial();
    }

    /** Returns a swap that would clear something, the lowest first, as those cascade most. */
    Optional<Swap> findMove() {
        for (int index = cells.size() - 1; index >= 0; index--) {
            for (Direction axis : AXES) {
                Swap swap = new Swap(cells.get(index), cells.get(index).step(axis));
                if (has(swap.to()) && allows(swap)) {
                    return Optional.of(swap);
                }
            }
        }
        return Optional.empty();
    }

    private boolean linesUp(Swap swap, Cell cell) {
        Piece arriving = at(swap.source(cell));
        return arriving.is(arriving.jewel())
                && completesLine(
                        cell, other -> has(other) && at(swap.source(other)).is(arriving.jewel()));
    }

    /** Tells whether a cell would be in a match with the cells that are {@code alike}. */
    static boolean completesLine(Cell cell, Predicate<Cell> alike) {
        for (Direction axis : AXES) {
            if (run(cell, axis, alike) + 1 + run(cell, axis.opposite(), alike) >= MATCH) {
                return true;
            }
        }
        return false;
    }

    /** Counts the cells that are {@code alike} in an unbroken run beyond a cell. */
    static int run(Cell start, Direction direction, Predicate<Cell> alike) {
        int length = 0;
        for (Cell cell = start.step(direction); alike.test(cell); cell = cell.step(direction)) {
            length++;
        }
        return length;
    }

    /** Closes the gaps downwards, fills up from above, and returns how many rows fell the piece now on each cell that moved. */
    Map<Cell, Integer> collapse(Set<Cell> gaps, Supplier<Piece> fresh) {
        Map<Cell, Integer> falls = new LinkedHashMap<>();
        for (int x = 0; x < size; x++) {
            int rows = 0;
            for (int y = size - 1; y >= 0; y--) {
                while (gaps.contains(new Cell(x, y - rows))) {
                    rows++;
                }
                if (rows > 0) {
                    put(new Cell(x, y), y >= rows ? at(new Cell(x, y - rows)) : fresh.get());
                    falls.put(new Cell(x, y), rows);
                }
            }
        }
        return falls;
    }

    private int index(Cell cell) {
        return cell.y() * size + cell.x();
    }
}
