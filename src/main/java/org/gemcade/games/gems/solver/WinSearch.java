package org.gemcade.games.gems.solver;

import java.util.Optional;
import java.util.function.IntFunction;
import org.gemcade.games.gems.world.World;
import org.jspecify.annotations.Nullable;

/** Makes one {@link Attempt} after another until the budget is spent, and keeps the fastest win. */
final class WinSearch {
    /** Nodes cost more with more monsters, so the budget shrinks with them. */
    private static final int BASE_NODE_COST = 8;

    /** The most work that any budget buys, in nodes times their cost. */
    private static final int MAX_COST = 80_000_000;

    /** A win that came this cheaply is followed by a few more attempts, for a par that is worth beating. */
    private static final int POLISH_COST = 200_000;

    /** The least that an attempt is charged. */
    private static final int ATTEMPT_NODES = 100;

    /** A puzzle gets this many times the moves, since it walks anew to every push that it tries. */
    private static final int PUZZLE_SCALE = 4;

    private record Start(World world, Survey survey) {}

    private final Agenda agenda;
    private final int budgetNodes;
    private final int wantedWins;
    private @Nullable Start start;
    private Optional<Attempt.Win> best = Optional.empty();
    private int nodeCost = BASE_NODE_COST;
    private int scale = 1;
    private int attempts;
    private int wins;
    private int nodes;
    /** A puzzle's first win may be roundabout, so it gets as much again as that took. */
    private long puzzlePolishCost;

    WinSearch(Agenda agenda, int budgetNodes, int wantedWins) {
        this.agenda = agenda;
        this.budgetNodes = budgetNodes;
        this.wantedWins = wantedWins;
    }

    /** Searches by {@link RouteAttempt}s. */
    void run(World world, Survey survey) {
        start = new Start(world, survey);
        run(world, survey.graph().size(), number -> new RouteAttempt(world, survey, agenda, number));
    }

    /** Searches a puzzle: by a {@link PushSolver} if it is plain Sokoban, and otherwise by {@link PuzzleAttempt}s. */
    void run(World world, Outlook outlook) {
        if (world.isOver() || !PushBoard.fits(world)) {
            attempt(world, outlook);
            return;
        }
        PushSolver solver = new PushSolver(world, agenda, win -> best = Optional.of(win));
        agenda.then(() -> {
            nodes = solver.moves();
            // It only estimates hesitations, so a very tight limit may yet be met by playing every move.
            if (solver.isLate()) {
                attempt(world, outlook);
            }
        });
    }

    private void attempt(World world, Outlook outlook) {
        scale = PUZZLE_SCALE;
        run(world, 0, number -> new PuzzleAttempt(world, outlook, agenda, number, best.map(Attempt.Win::ticks)));
    }

    /** If there is no win yet, starts over with a new budget, and this time drops no move on the survey's word. */
    void runAgainInDoubt() {
        if (best.isEmpty() && start != null) {
            run(start.world(), start.survey().doubted());
        }
    }

    private void run(World world, int planningSteps, IntFunction<Attempt> numbered) {
        nodeCost = BASE_NODE_COST + world.monsterCount();
        attempts = 0;
        nodes = 0;
        agenda.repeat(() -> !isOver(), () -> {
            // Later attempts are charged for their planning, so that those that end at once still use up the moves.
            nodes += attempts == 0 ? 0 : ATTEMPT_NODES + planningSteps / nodeCost;
            Attempt attempt = numbered.apply(attempts++);
            agenda.repeat(() -> !attempt.isFinished() && !isOver(), () -> nodes += attempt.advance() ? 1 : 0);
            agenda.then(() -> attempt.win().ifPresent(this::keep));
        });
    }

    Optional<Attempt.Win> best() {
        return best;
    }

    int nodes() {
        return nodes;
    }

    /** Returns the share of its moves that it has played. */
    double spentShare() {
        return nodes >= budget() ? 1 : (double) nodes / budget();
    }

    private int budget() {
        return (int) Math.min((long) scale * budgetNodes, MAX_COST / nodeCost);
    }

    private void keep(Attempt.Win win) {
        if (wins++ == 0 && scale == PUZZLE_SCALE) {
            puzzlePolishCost = 2L * nodes * nodeCost;
        }
        if (best.isEmpty() || win.ticks() < best.get().ticks()) {
            best = Optional.of(win);
        }
    }

    private boolean isOver() {
        return nodes >= budget()
                || wins >= wantedWins
                || (wins > 0 && (long) nodes * nodeCost > POLISH_COST + puzzlePolishCost);
    }
}
