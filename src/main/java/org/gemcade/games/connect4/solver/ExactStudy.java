package org.gemcade.games.connect4.solver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import org.gemcade.engine.Search;
import org.gemcade.games.connect4.board.Board;

/** Solves the columns of a 7x6 board in turns that grow longer, so that easy answers come first and winners before counts. */
final class ExactStudy implements Search<Analyst.Report> {
    private static final long FIRST_TURN_NODES = 50_000;

    private record Question(int column, Position after, ScoreBounds known, long nodes) {}

    private final Board board;
    private final Solver solver;
    private final Map<Integer, Forecast> forecasts = new HashMap<>();
    private final List<Question> questions = new ArrayList<>();

    /** A column is left open rather than given a longer turn than this. */
    private final long mostNodes;

    private boolean begun;

    ExactStudy(Board board, Solver solver, long mostNodes) {
        this.mostNodes = mostNodes;
        this.board = board;
        this.solver = solver;
    }

    @Override
    public Optional<Analyst.Report> advance(BooleanSupplier stopped) {
        Map<Integer, Forecast> before = Map.copyOf(forecasts);
        if (!begun) {
            begun = true;
            begin();
        } else if (!questions.isEmpty()) {
            work(stopped);
        }
        return questions.isEmpty() || !forecasts.equals(before)
                ? Optional.of(new Analyst.Report(Map.copyOf(forecasts), questions.isEmpty()))
                : Optional.empty();
    }

    private void begin() {
        Position position = Position.of(board);
        for (int column = 0; column < Bits.COLUMNS; column++) {
            if (position.winsWith(column)) {
                forecasts.put(column, Forecast.winWithDisc(board, 1));
            } else if (position.canPlay(column)) {
                Position after = position.play(column);
                note(new Question(column, after, solver.glance(after), FIRST_TURN_NODES));
            }
        }
    }

    private void work(BooleanSupplier stopped) {
        Question question = Collections.min(
                questions,
                Comparator.comparing((Question open) -> open.known().hasOutcome())
                        .thenComparing(Question::nodes));
        questions.remove(question);
        BooleanSupplier budget = solver.budget(question.nodes(), stopped);
        ScoreBounds known = question.known().hasOutcome()
                ? solver.seekScore(question.after(), question.known(), budget)
                : solver.seekOutcome(question.after(), question.known(), budget);
        boolean ranOut = budget.getAsBoolean() && !stopped.getAsBoolean();
        note(new Question(question.column(), question.after(), known, question.nodes() * (ranOut ? 2 : 1)));
    }

    private void note(Question question) {
        ScoreBounds known = question.known();
        if (known.hasOutcome()) {
            forecasts.put(question.column(), forecast(known));
        }
        if (!known.isExact() && question.nodes() <= mostNodes) {
            questions.add(question);
        }
    }

    /** The bounds are those of the side which replies. */
    private Forecast forecast(ScoreBounds reply) {
        if (reply.floor() == 0) {
            return Forecast.DRAW;
        }
        boolean moverWins = reply.floor() < 0;
        int played = (board.moves().size() + (moverWins ? 0 : 1)) / 2;
        int moves = Bits.CELLS / 2 + 1 - Math.abs(reply.floor()) - played;
        return new Forecast(
                moverWins ? board.turn() : board.turn().opponent(),
                reply.isExact() ? OptionalInt.of(moves) : OptionalInt.empty());
    }
}
