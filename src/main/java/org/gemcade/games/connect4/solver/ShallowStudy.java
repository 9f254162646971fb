package org.gemcade.games.connect4.solver;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import org.gemcade.engine.Search;
import org.gemcade.games.connect4.board.Board;
import org.jspecify.annotations.Nullable;

/** Looks ever deeper behind each column of a board of any size. It tries every reply, so what it reports is certain. */
final class ShallowStudy implements Search<Analyst.Report> {
    private static final long MAX_WORK = 25_000_000;

    private record Question(int column, int depth) {}

    private final long maxWork;
    private final Board start;
    private final TrialBoard board;
    private final Map<Integer, Forecast> forecasts = new HashMap<>();
    private final Deque<Question> questions = new ArrayDeque<>();
    private @Nullable Lookahead lookahead;
    private int reported;
    private long work;

    ShallowStudy(Board start, long mostWork) {
        maxWork = Math.min(MAX_WORK, mostWork);
        this.start = start;
        board = new TrialBoard(start);
        for (int column = 0; column < board.columns(); column++) {
            if (board.canPlay(column) && board.urgency(column) >= TrialBoard.WINS) {
                forecasts.put(column, Forecast.winWithDisc(start, 1));
            } else if (board.canPlay(column)) {
                questions.add(new Question(column, 1));
            }
        }
    }

    @Override
    public Optional<Analyst.Report> advance(BooleanSupplier stopped) {
        if (!questions.isEmpty()) {
            work(questions.element());
        }
        if (!questions.isEmpty() && forecasts.size() == reported) {
            return Optional.empty();
        }
        reported = forecasts.size();
        return Optional.of(new Analyst.Report(Map.copyOf(forecasts), questions.isEmpty()));
    }

    private void work(Question question) {
        if (lookahead == null) {
            board.play(question.column());
            lookahead = new Lookahead(board, question.depth(), board.columns(), new int[board.columns()]);
        }
        if (lookahead.advance()) {
            work += lookahead.work();
            conclude(questions.remove(), lookahead.winningDisc());
            lookahead = null;
        } else if (work + lookahead.work() > maxWork) {
            questions.clear();
        }
    }

    private void conclude(Question question, OptionalInt winningDisc) {
        if (winningDisc.isPresent()) {
            forecasts.put(question.column(), Forecast.winWithDisc(start, winningDisc.getAsInt() + 1));
        } else if (question.depth() >= board.freeCells()) {
            forecasts.put(question.column(), Forecast.DRAW);
        } else if (work < maxWork) {
            questions.add(new Question(question.column(), question.depth() + 1));
        }
        board.takeBack(question.column());
    }
}
