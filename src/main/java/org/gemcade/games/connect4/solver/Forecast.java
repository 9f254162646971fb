package org.gemcade.games.connect4.solver;

import java.util.OptionalInt;
import org.gemcade.games.connect4.board.Board;
import org.gemcade.games.connect4.board.Slot;

/**
 * How a game ends with best play after some move. The winner is {@code EMPTY} for a draw. The moves are the winner's, from
 * the present board on; they are empty for a draw, and while only the winner is known.
 */
public record Forecast(Slot winner, OptionalInt moves) {
    static final Forecast DRAW = new Forecast(Slot.EMPTY, OptionalInt.empty());

    /** Returns the forecast that the n-th disc from now wins. */
    static Forecast winWithDisc(Board board, int disc) {
        return new Forecast(disc % 2 == 1 ? board.turn() : board.turn().opponent(), OptionalInt.of((disc + 1) / 2));
    }
}
