package org.gemcade.games.connect4.solver;

import java.util.Map;
import org.gemcade.engine.Search;
import org.gemcade.games.connect4.board.Board;

/** Works out what each column leads to: exactly on 7x6, and on other boards as far ahead as a budget allows. */
public final class Analyst {
    /** The forecasts so far, by column, and whether no more will come. */
    public record Report(Map<Integer, Forecast> forecasts, boolean complete) {}

    private final Solver solver = Solver.withBook(Solver.ROUND_TABLE_MEGABYTES);

    /** Returns a search that answers whenever it has news, and can be run again until its report is complete. */
    public Search<Report> study(Board board) {
        return Perfect.playsOn(board.rows(), board.columns()) ? new ExactStudy(board, solver) : new ShallowStudy(board);
    }
}
