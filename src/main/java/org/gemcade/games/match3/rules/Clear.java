package org.gemcade.games.match3.rules;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.gemcade.engine.Cell;

/** All that leaves the board in one cascade: the matches, and whatever the special pieces among them take along. */
public final class Clear {
    private final Board board;
    private final Set<Cell> cells = new LinkedHashSet<>();
    private final Map<Cell, Piece> rewards = new LinkedHashMap<>();

    /** Special pieces that have yet to go off, each with the kind that set it off. */
    private final Deque<Fuse> fuses = new ArrayDeque<>();

    private record Fuse(Cell cell, Jewel cause) {}

    private Clear(Board board) {
        this.board = board;
    }

    /** Returns what a swap clears, on the board that it has been made on. */
    static Clear afterSwap(Board board, Swap swap) {
        Clear clear = new Clear(board);
        Piece moved = board.at(swap.to());
        Piece other = board.at(swap.from());
        if (moved.isPrism() && other.isPrism()) {
            clear.cells.add(swap.to());
            board.cells().stream().filter(cell -> !board.at(cell).isKey()).forEach(clear.cells::add);
        } else if (moved.isPrism()) {
            clear.swapPrism(swap.to(), other, board.combines(swap));
        } else if (other.isPrism()) {
            clear.swapPrism(swap.from(), moved, board.combines(swap));
        } else if (board.combines(swap)) {
            clear.combine(swap, moved, other);
        }
        return clear.withMatches(List.of(swap.to(), swap.from()));
    }

    /** Returns what clears by itself once pieces have fallen, which may be nothing. */
    static Clear afterFall(Board board) {
        Clear clear = new Clear(board);
        for (int x = 0; x < board.size(); x++) {
            Cell bottom = new Cell(x, board.size() - 1);
            if (board.at(bottom).isKey()) {
                clear.cells.add(bottom);
            }
        }
        return clear.withMatches(List.of());
    }

    /** In a combination, every plain piece of the kind first gets the other's power. */
    private void swapPrism(Cell prism, Piece other, boolean combines) {
        for (Cell cell : board.cells()) {
            if (combines && board.at(cell).equals(new Piece(other.jewel(), Power.NONE))) {
                board.put(cell, other);
            }
        }
        take(prism, other.jewel());
    }

    /** Two lines make a cross, a line and a bomb a cross three wide, and two bombs a square of five. */
    private void combine(Swap swap, Piece moved, Piece other) {
        cells.addAll(List.of(swap.to(), swap.from()));
        int bombs = (moved.power() == Power.BOMB ? 1 : 0) + (other.power() == Power.BOMB ? 1 : 0);
        for (Cell cell : board.cells()) {
            int across = Math.abs(cell.x() - swap.to().x());
            int down = Math.abs(cell.y() - swap.to().y());
            if ((bombs == 2 ? Math.max(across, down) : Math.min(across, down)) <= bombs) {
                take(cell, moved.jewel());
            }
        }
    }

    /** Returns the cells whose pieces go, and score. */
    public Set<Cell> cells() {
        return Collections.unmodifiableSet(cells);
    }

    /** Returns the special pieces that appear, each on one of the {@link #cells()}. */
    public Map<Cell, Piece> rewards() {
        return Collections.unmodifiableMap(rewards);
    }

    /** Returns the cell to show the points on: the second, which is the middle of a plain line of three. */
    Cell focus() {
        return cells.stream().limit(2).reduce((first, second) -> second).orElseThrow();
    }

    /** Returns the cells that are left empty. */
    Set<Cell> gaps() {
        Set<Cell> gaps = new LinkedHashSet<>(cells);
        gaps.removeAll(rewards.keySet());
        return gaps;
    }

    private Clear withMatches(List<Cell> swapped) {
        for (Match match : Match.on(board)) {
            Cell heart = match.heart(swapped);
            Jewel kind = board.at(heart).jewel();
            match.cells().forEach(cell -> take(cell, kind));
            if (match.reward() != Power.NONE) {
                rewards.put(heart, new Piece(kind, match.reward()));
            }
        }
        while (!fuses.isEmpty()) {
            setOff(fuses.remove());
        }
        return this;
    }

    private void take(Cell cell, Jewel cause) {
        if (!board.at(cell).isKey() && cells.add(cell) && board.at(cell).isSpecial()) {
            fuses.add(new Fuse(cell, cause));
        }
    }

    private void setOff(Fuse fuse) {
        Cell at = fuse.cell();
        Piece piece = board.at(at);
        Predicate<Cell> reaches = switch (piece.power()) {
            case NONE, KEY -> cell -> false;
            case ROW -> cell -> cell.y() == at.y();
            case COLUMN -> cell -> cell.x() == at.x();
            case BOMB -> cell -> Math.abs(cell.x() - at.x()) <= 1 && Math.abs(cell.y() - at.y()) <= 1;
            case PRISM -> cell -> board.at(cell).is(fuse.cause());
        };
        Jewel cause = piece.isPrism() ? fuse.cause() : piece.jewel();
        board.cells().stream().filter(reaches).forEach(cell -> take(cell, cause));
    }
}
