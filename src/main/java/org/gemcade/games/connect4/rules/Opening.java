package org.gemcade.games.connect4.rules;

import org.gemcade.games.connect4.board.Board;

/**
 * What a round starts from.
 *
 * @param board the discs that lie there already
 * @param winWithin in a puzzle, the discs with which the person must win; else 0
 * @param isReview whether the round first steps through the board's moves
 */
public record Opening(Board board, int winWithin, boolean isReview) {
    /** Stands in for a puzzle that is still being found. Nobody can move. */
    public static final Opening AWAITED = new Opening(new Board(6, 7), -1, false);

    /** Returns the start of an ordinary game. */
    public static Opening of(Board empty) {
        return new Opening(empty, 0, false);
    }

    public boolean isAwaited() {
        return winWithin < 0;
    }
}
