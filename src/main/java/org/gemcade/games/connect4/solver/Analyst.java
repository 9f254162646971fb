package org.gemcade.games.connect4.solver;

import java.util.Map;
import org.gemcade.engine.Search;
import org.gemcade.games.connect4.board.Board;

/** Works out what each column leads to: exactly on 7x6, and on other boards as far ahead as a budget allows. */
public final class Analyst {
    /** The forecasts so far, by column, and whether no more will come. */
    public record Report(Map<Integer, Forecast> forecasts, boolean complete) {}

    private static final long GLANCE_NODES = 4_000_000;

    private final Solver solver = Solver.withBook(Solver.ROUND_TABLE_MEGABYTES);

    /** Returns a search that answers whenever it has news, and can be run again until its report is complete. */
    public Search<Report> study(Board board) {
        return study(board, Long.MAX_VALUE);
    }

    /** Returns such a search that gives up within seconds, as one of many. */
    public Search<Report> glance(Board board) {
        return study(board, GLANCE_NODES);
    }

    private Search<Report> study(Board board, long mostNodes) {
        return Perfect.playsOn(board.rows(), board.columns())
                ? new ExactStudy(board, solver, mostNodes)
                : new ShallowStudy(board, mostNodes);
    }
}
