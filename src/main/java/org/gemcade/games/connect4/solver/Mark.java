package org.gemcade.games.connect4.solver;

import java.util.Comparator;
import java.util.Map;
import java.util.stream.IntStream;
import org.gemcade.games.connect4.board.Board;
import org.gemcade.games.connect4.board.Slot;
import org.jspecify.annotations.Nullable;

/** What a move was worth beside the others that were open. */
public enum Mark {
    BEST,

    /** It keeps the outcome, but wins later or loses sooner than it had to. */
    SLOWER,

    /** It gives away a win or a draw, or loses by force where another column is not known to. */
    LOSING,

    /** The study could not tell. */
    UNKNOWN;

    /** A win is worth this less its moves, and a loss the opposite. One whose length is open counts as this long. */
    private static final int WIN = 100_000;

    private static final int OPEN_LENGTH = 50_000;

    /** Marks a move on a board, given the forecasts of those columns that have one. */
    public static Mark of(Board board, int column, Map<Integer, Forecast> forecasts) {
        Forecast played = forecasts.get(column);
        int own = worth(board, played);
        int bestOther = -WIN;
        boolean allKnown = true;
        for (int other = 0; other < board.columns(); other++) {
            if (other != column && board.landing(other).isPresent()) {
                bestOther = Math.max(bestOther, worth(board, forecasts.get(other)));
                allKnown &= forecasts.containsKey(other);
            }
        }
        if (played == null || (own == 0 && bestOther == 0 && !allKnown)) {
            return bestOther < 0 ? BEST : UNKNOWN;
        }
        if (Integer.signum(own) != Integer.signum(bestOther)) {
            return own > bestOther ? BEST : LOSING;
        }
        if (Math.abs(own) == WIN - OPEN_LENGTH || Math.abs(bestOther) == WIN - OPEN_LENGTH) {
            return UNKNOWN;
        }
        return own >= bestOther ? BEST : SLOWER;
    }

    /** Returns the column with the best forecast, of those that are open. */
    public static int bestColumn(Board board, Map<Integer, Forecast> forecasts) {
        return IntStream.range(0, board.columns())
                .filter(column -> board.landing(column).isPresent())
                .boxed()
                .max(Comparator.comparing(column -> worth(board, forecasts.get(column))))
                .orElseThrow();
    }

    private static int worth(Board board, @Nullable Forecast forecast) {
        if (forecast == null || forecast.winner() == Slot.EMPTY) {
            return 0;
        }
        int size = WIN - forecast.moves().orElse(OPEN_LENGTH);
        return forecast.winner() == board.turn() ? size : -size;
    }
}
