package org.gemcade.games.connect4.solver;

import org.gemcade.engine.Cell;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.connect4.board.Board;

/** A game on the 7x6 board that nobody has won yet: the discs of the side to move, and those of the other side. */
public record Position(long mover, long other) {
    /** The empty board. */
    public static final Position START = new Position(0, 0);

    /**
     * Plays moves that are given as columns from 1 to 7.
     *
     * @throws IllegalArgumentException if a move is illegal or ends the game with a win
     */
    public static Position parse(String moves) {
        Position position = START;
        for (int i = 0; i < moves.length(); i++) {
            int column = moves.charAt(i) - '1';
            String move = "move " + (i + 1);
            if (column < 0 || column >= Bits.COLUMNS) {
                String typed = moves.substring(i, moves.offsetByCodePoints(i, 1));
                throw new IllegalArgumentException(move + " is " + Plain.quote(typed) + ", not a column from 1 to 7");
            }
            if (!position.canPlay(column)) {
                throw new IllegalArgumentException(move + " is in column " + (column + 1) + ", which is full");
            }
            if (position.winsWith(column)) {
                throw new IllegalArgumentException(move + " wins, so the game is over");
            }
            position = position.play(column);
        }
        return position;
    }

    static Position of(Board board) {
        Position position = START;
        for (Cell move : board.moves()) {
            position = position.play(move.x());
        }
        return position;
    }

    /** Returns the score of a win with the game's n-th disc, or 0 if the board has no room for that disc. */
    static int winWithDisc(int disc) {
        return Math.max(0, (Bits.CELLS + 2 - disc) / 2);
    }

    long taken() {
        return mover | other;
    }

    int discs() {
        return Long.bitCount(taken());
    }

    boolean canPlay(int column) {
        return cell(column) != 0;
    }

    boolean winsWith(int column) {
        return (Bits.threats(mover, taken()) & cell(column)) != 0;
    }

    Position play(int column) {
        return new Position(other, mover | cell(column));
    }

    Position mirrored() {
        return new Position(Bits.mirror(mover), Bits.mirror(other));
    }

    /** Returns the cells that win at once. */
    long wins() {
        return Bits.threats(mover, taken()) & Bits.playable(taken());
    }

    /** Returns the moves after which the other side cannot win at once. */
    long safeMoves() {
        return Bits.safeMoves(taken(), Bits.threats(other, taken()));
    }

    private long cell(int column) {
        return Bits.playable(taken()) & Bits.column(column);
    }
}
