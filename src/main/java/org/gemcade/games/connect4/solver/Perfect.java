package org.gemcade.games.connect4.solver;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.gemcade.engine.Search;
import org.gemcade.games.connect4.board.Board;

/**
 * Plays 7x6 as well as it can prove. It first seeks a move that keeps the best outcome, and then looks a little longer
 * for the quickest win or the slowest loss. If the proof runs out of nodes, it plays the move that is known to hold out
 * longest and calls it unproven: such a move may be a mistake.
 */
public final class Perfect implements Brain {
    /** The nodes after which it plays an unproven move rather than keep a person waiting. */
    static final long OUTCOME_NODES = 4_000_000;

    /** Moving first it has a won game, which is worth a longer wait. */
    private static final long FIRST_PLAYER_OUTCOME_NODES = 10 * OUTCOME_NODES;

    /** The nodes that it spends on a quicker win or a slower loss. */
    static final long SCORE_NODES = 1_000_000;

    /** What so few nodes find, it finds whatever its table holds. */
    private static final long SURE_SCORE_NODES = SCORE_NODES / 4;

    private final Solver solver;

    /** Creates a player. It loads nothing until it first thinks. */
    public Perfect() {
        this(Solver.withBook(Solver.ROUND_TABLE_MEGABYTES));
    }

    Perfect(Solver solver) {
        this.solver = solver;
    }

    /** Tells whether a board has the one size that the solver knows. */
    public static boolean playsOn(int rows, int columns) {
        return rows == Bits.ROWS && columns == Bits.COLUMNS;
    }

    @Override
    public Search<Decision> think(Board board) {
        Position position = Position.of(board);
        return think(position, outcomeNodes(position));
    }

    /**
     * A pause or an undo in mid-thought leaves other things in the table, which may lead to another move. So one that
     * differs still passes unless it is shown to be worse than what this player finds with no table to help it.
     */
    @Override
    public Search<Boolean> couldPlay(Board board, Decision move) {
        Position position = Position.of(board);
        return stopped -> think(position, outcomeNodes(position))
                .advance(stopped)
                .map(own -> own.equals(move) || isGoodEnough(position, move, stopped))
                .filter(answer -> !stopped.getAsBoolean());
    }

    private static boolean isGoodEnough(Position position, Decision move, BooleanSupplier stopped) {
        if (move.column() < 0 || move.column() >= Bits.COLUMNS || !position.canPlay(move.column())) {
            return false;
        }
        if (position.winsWith(move.column())) {
            return true;
        }
        Solver cold = Solver.withBook(Solver.ROUND_TABLE_MEGABYTES);
        // A move that is called proven keeps the best outcome, however long that takes to see.
        long nodes = move.unproven() ? outcomeNodes(position) : FIRST_PLAYER_OUTCOME_NODES;
        ScoreBounds sure = cold.seekOutcome(position, cold.glance(position), cold.budget(nodes, stopped));
        cold.forget();
        sure = cold.seekScore(position, sure, cold.budget(SURE_SCORE_NODES, stopped));
        return !cold.reaches(
                position.play(move.column()), 1 - sure.floor(), cold.budget(FIRST_PLAYER_OUTCOME_NODES, stopped));
    }

    private static long outcomeNodes(Position position) {
        return position.discs() % 2 == 0 ? FIRST_PLAYER_OUTCOME_NODES : OUTCOME_NODES;
    }

    /** A search that is stopped starts afresh, and finds its earlier work in the table. */
    Search<Decision> think(Position position, long outcomeNodes) {
        return stopped -> {
            ScoreBounds bounds =
                    solver.seekOutcome(position, solver.glance(position), solver.budget(outcomeNodes, stopped));
            bounds = solver.seekScore(position, bounds, solver.budget(SCORE_NODES, stopped));
            return stopped.getAsBoolean()
                    ? Optional.empty()
                    : Optional.of(new Decision(bounds.column(), !bounds.hasOutcome()));
        };
    }
}
