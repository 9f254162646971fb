package org.gemcade.games.match3.rules;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Rng;
import org.jspecify.annotations.Nullable;

/**
 * Lays out a board that has no match and at least one move, in one pass: it plants a move, and gives every other cell the
 * next piece from a bag that completes no line.
 */
final class Dealer {
    private final int size;
    private final Rng rng;
    private final List<Piece> bag;
    private final @Nullable Piece[] laid;

    private Dealer(int size, List<Piece> bag, Rng rng) {
        this.size = size;
        this.bag = bag;
        this.rng = rng;
        laid = new Piece[size * size];
    }

    /** Returns a new board, at least 4x4. */
    static Board deal(int size, Rng rng) {
        List<Piece> bag = new ArrayList<>();
        for (int piece = 0; piece < size * size; piece++) {
            bag.add(Piece.random(rng));
        }
        return new Dealer(size, bag, rng).layOut();
    }

    /** Returns a board's pieces in a new order. A piece changes its kind only where none that is left would fit. */
    static Board reshuffle(Board board, Rng rng) {
        List<Piece> bag = new ArrayList<>(board.pieces());
        rng.shuffle(bag);
        return new Dealer(board.size(), bag, rng).layOut();
    }

    /** Reshuffles all but the keys, which stay where they are. */
    static Board reshuffleAroundKeys(Board board, Rng rng) {
        List<Cell> keys =
                board.cells().stream().filter(cell -> board.at(cell).isKey()).toList();
        keys.forEach(cell -> board.put(cell, new Piece(board.at(cell).jewel(), Power.NONE)));
        return withKeys(keys, () -> reshuffle(board, rng));
    }

    /** Lays out boards until one still has a move with keys on some cells. */
    static Board withKeys(List<Cell> keys, Supplier<Board> layouts) {
        while (true) {
            Board board = layouts.get();
            keys.forEach(cell -> board.put(cell, new Piece(Jewel.CIRCLE, Power.KEY)));
            if (board.findMove().isPresent()) {
                return board;
            }
        }
    }

    private Board layOut() {
        plantMove();
        List<Piece> pieces = new ArrayList<>();
        for (int index = 0; index < laid.length; index++) {
            Cell cell = new Cell(index % size, index / size);
            Piece planted = laid[index];
            pieces.add(planted != null ? planted : lay(cell, jewel -> !completesLine(cell, jewel)));
        }
        return new Board(size, pieces);
    }

    /** Lays two of a kind side by side, and a third one step away from lining up with them. */
    private void plantMove() {
        Jewel kind = firstToCome(Board.MATCH);
        int along = rng.nextInt(size - 2);
        int across = rng.nextInt(size - 1);
        boolean upright = rng.nextInt(2) == 0;
        for (int step = 0; step < Board.MATCH; step++) {
            int aside = across + step / 2;
            lay(upright ? new Cell(aside, along + step) : new Cell(along + step, aside), jewel -> jewel == kind);
        }
    }

    /** Returns the first kind that the bag would give a number of times. Sixteen pieces hold three of some kind. */
    private Jewel firstToCome(int times) {
        Map<Jewel, Integer> counts = new EnumMap<>(Jewel.class);
        int index = bag.size() - 1;
        while (counts.merge(bag.get(index).jewel(), 1, Integer::sum) < times) {
            index--;
        }
        return bag.get(index).jewel();
    }

    /** Some kind always fits: only the pair to the left, the pair above and the planted move rule one out. */
    private Piece lay(Cell cell, Predicate<Jewel> fits) {
        int index = bag.size() - 1;
        while (index > 0 && !fits.test(bag.get(index).jewel())) {
            index--;
        }
        Piece piece = bag.remove(index);
        if (!fits.test(piece.jewel())) {
            piece = new Piece(rng.pick(Jewel.ALL.stream().filter(fits).toList()), piece.power());
        }
        laid[cell.y() * size + cell.x()] = piece;
        return piece;
    }

    private boolean completesLine(Cell cell, Jewel jewel) {
        return Board.completesLine(cell, other -> {
            Piece piece = other.isWithin(size, size) ? laid[other.y() * size + other.x()] : null;
            return piece != null && piece.is(jewel);
        });
    }
}
