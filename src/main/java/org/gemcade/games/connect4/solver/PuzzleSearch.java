package org.gemcade.games.connect4.solver;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gemcade.engine.Rng;
import org.gemcade.engine.Search;
import org.gemcade.games.connect4.board.Board;
import org.gemcade.games.connect4.board.Slot;
import org.jspecify.annotations.Nullable;

/**
 * Finds a day's puzzle: a position on 7x6 where player one wins with so many discs and no fewer, by one first move only.
 * It plays careless games until one gives such a position. A replay holds its own, so this may change.
 */
public final class PuzzleSearch implements Search<Board> {
    /** The discs to win with, from Thursday, as 1970-01-01 was, to Wednesday. The week grows harder. */
    private static final List<Integer> DISCS = List.of(4, 4, 5, 5, 3, 3, 4);

    private static final int FEWEST_MOVES = 14;
    private static final int MOST_MOVES = 26;

    private final Rng rng;
    private final int discs;
    private Board board = new Board(6, 7);

    /** The next first move to try, and how many of those tried win. */
    private int column;

    private int wins;
    private @Nullable Lookahead reply;

    /** Begins the search for a day, counted from 1970-01-01. */
    public PuzzleSearch(long day) {
        rng = new Rng(day);
        discs = DISCS.get((int) Math.floorMod(day, (long) DISCS.size()));
        playOn();
    }

    /** Returns the discs with which the puzzle is won. */
    public int discs() {
        return discs;
    }

    /** Returns the opponent in a puzzle, who holds out for as long as can be. */
    public static Brain defender(int discs) {
        return board -> {
            Lookahead lookahead = fullWidth(board, Math.max(1, 2 * discs - 2));
            return stopped -> lookahead.advance()
                    ? Optional.of(new Brain.Decision(lookahead.bestColumn(), false))
                    : Optional.empty();
        };
    }

    private static Lookahead fullWidth(Board board, int depth) {
        return new Lookahead(new TrialBoard(board), depth, board.columns(), new int[board.columns()]);
    }

    @Override
    public Optional<Board> advance(BooleanSupplier stopped) {
        if (column == board.columns()) {
            if (wins == 1) {
                return Optional.of(board);
            }
            playOn();
        } else if (board.landing(column).isEmpty()) {
            column++;
        } else if (reply == null) {
            reply = fullWidth(board.drop(column), 2 * discs - 2);
        } else if (reply.advance()) {
            int disc = reply.winningDisc().orElse(1);
            reply = null;
            column++;
            if (disc % 2 == 0 && (disc < 2 * discs - 2 || ++wins > 1)) {
                playOn();
            }
        }
        return Optional.empty();
    }

    /** Goes on to the next position of player one's in which neither side is about to win. */
    private void playOn() {
        column = 0;
        wins = 0;
        do {
            TrialBoard trial = new TrialBoard(board);
            List<Integer> open = IntStream.range(0, board.columns())
                    .filter(trial::canPlay)
                    .boxed()
                    .collect(Collectors.toList());
            int forced = open.stream()
                    .filter(each -> trial.urgency(each) >= TrialBoard.BLOCKS)
                    .findFirst()
                    .orElse(-1);
            board = board.drop(forced >= 0 ? forced : rng.pick(open));
            board = board.isOver() || board.moves().size() > MOST_MOVES ? new Board(6, 7) : board;
        } while (board.moves().size() < FEWEST_MOVES || board.turn() != Slot.PLAYER1 || isUrgent());
    }

    private boolean isUrgent() {
        TrialBoard trial = new TrialBoard(board);
        return IntStream.range(0, board.columns())
                .anyMatch(each -> trial.canPlay(each) && trial.urgency(each) >= TrialBoard.BLOCKS);
    }
}
