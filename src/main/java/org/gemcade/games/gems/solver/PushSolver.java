package org.gemcade.games.gems.solver;

import java.util.function.Consumer;
import org.gemcade.games.gems.world.World;

/** Wins a Sokoban puzzle with a {@link TwoWaySearch}, and shortens the win with ever wider {@link ShortcutSearch}es. */
final class PushSolver {
    /** The share of the budget that goes on shortening a win that is in time. */
    private static final double SHORTENING_SHARE = 0.1;

    /** No search goes on beyond this share of the budget, which leaves some for the walks of its win. */
    private static final double LAST_SHARE = 0.97;

    private final World world;
    private final Agenda agenda;
    private final Consumer<Attempt.Win> answer;
    private final PushBoard board;
    private final Matching pushes;
    private double endShare = LAST_SHARE;
    private int maxStrayed = 1;
    private int cost = Integer.MAX_VALUE;
    private int moves;
    private boolean isLate;

    /** Puts the work on the agenda, for a world that {@linkplain PushBoard#fits fits}. Each answer replaces the last. */
    PushSolver(World world, Agenda agenda, Consumer<Attempt.Win> answer) {
        this.world = world;
        this.agenda = agenda;
        this.answer = answer;
        board = new PushBoard(world, agenda);
        pushes = new Matching(board, false, agenda);
        PushSearch search = new TwoWaySearch(board, pushes, agenda);
        run(search, () -> {
            moves = search.moves();
            if (search.win != null) {
                isLate = true;
                adopt(search.win, false);
            }
        });
    }

    /** Tells whether it found wins, but none within the time limit. */
    boolean isLate() {
        return isLate;
    }

    /** Returns how many pushes and pulls it tried in looking for a first win. */
    int moves() {
        return moves;
    }

    private void run(PushSearch search, Runnable afterwards) {
        agenda.repeat(() -> !search.isFinished() && agenda.spentShare() < endShare, search::advance);
        agenda.then(afterwards);
    }

    private void adopt(Position win, boolean isShortest) {
        PushRoute route = new PushRoute(board, win, world.now(), agenda);
        agenda.then(() -> {
            cost = route.cost();
            if (route.win().ticks() - world.now() <= world.ticksLeft().orElse(Integer.MAX_VALUE)) {
                answer.accept(route.win());
                endShare = Math.min(endShare, agenda.spentShare() + SHORTENING_SHARE);
                isLate = false;
            }
            if (!isShortest) {
                shorten(win);
            }
        });
    }

    private void shorten(Position known) {
        ShortcutSearch search = new ShortcutSearch(board, pushes, known, cost, maxStrayed, agenda);
        run(search, () -> {
            if (search.win != null) {
                adopt(search.win, search.isConclusive());
            } else if (search.isExhausted() && !search.isConclusive()) {
                maxStrayed += 1 + maxStrayed / 2;
                shorten(known);
            }
        });
    }
}
