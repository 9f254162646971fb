package org.gemcade.games.connect4.solver;

import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Looks for the {@link Weights} that solve a set in the fewest nodes. It steps each weight up and down in turn and
 * keeps what helps; after a pass in which nothing does, it halves the step. It only prints what it finds.
 *
 * <p>It finds a local best at most, and does not reproduce the shipped weights. A position that is in both sets is not
 * held out. Its table is small, so its counts can differ from the benchmark's.
 */
public final class Tuner {
    private static final int FIRST_STEP = 8;

    /** Small, as it is emptied before every position. */
    private static final int TABLE_MEGABYTES = 4;

    private static final RecordComponent[] FEATURES = Weights.class.getRecordComponents();

    private final List<Problem> training;
    private Weights best;
    private long bestNodes;
    private long nodesLeft;

    /** A set as one choice of weights solved it. */
    private record Run(List<Problem> scored, long nodes) {}

    private Tuner(Weights start, Run run, long budget) {
        training = run.scored();
        best = start;
        bestNodes = run.nodes();
        nodesLeft = budget;
    }

    /**
     * Takes the {@linkplain Problem#set set} to train on, the set to hold out, the millions of nodes to spend on trying weights,
     * and {@code plain} to start from plain weights rather than the shipped ones.
     */
    public static void main(String[] arguments) throws IOException {
        boolean plain = arguments.length == 4 && arguments[3].equals("plain");
        if ((arguments.length != 3 && !plain) || !arguments[2].matches("\\d{1,9}")) {
            throw new IllegalArgumentException(
                    "Give a set to train on, a set to hold out, millions of nodes to spend, and at most the word plain");
        }
        List<Problem> training = Problem.set(arguments[0]);
        List<Problem> heldOut = without(Problem.set(arguments[1]), training);
        if (heldOut.isEmpty()) {
            throw new IllegalArgumentException("Every position to hold out is also one to train on");
        }
        Weights start = plain ? Benchmark.PLAIN : Weights.SHIPPED;
        Run trainingBefore = run(start, training, Long.MAX_VALUE);
        Run heldOutBefore = run(start, heldOut, Long.MAX_VALUE);
        Tuner tuner = new Tuner(start, trainingBefore, Long.parseLong(arguments[2]) * 1_000_000);
        tuner.descend();
        System.out.println(tuner.nodesLeft > 0 ? "No step helps any more" : "The nodes are spent");
        System.out.println("before: " + start);
        System.out.println("after:  " + tuner.best);
        report("training", trainingBefore, tuner.best);
        report("held-out", heldOutBefore, tuner.best);
    }

    private void descend() {
        int step = FIRST_STEP;
        while (step > 0 && nodesLeft > 0) {
            boolean helped = false;
            for (int feature = 0; feature < FEATURES.length; feature++) {
                helped |= keepIfBetter(stepped(best, feature, step)) || keepIfBetter(stepped(best, feature, -step));
            }
            System.out.println("step " + step + ": mean " + bestNodes / training.size() + " nodes");
            step = helped ? step : step / 2;
        }
    }

    private boolean keepIfBetter(Weights candidate) {
        long limit = Math.min(bestNodes, nodesLeft);
        long nodes = run(candidate, training, limit).nodes();
        nodesLeft -= nodes;
        if (nodes >= limit) {
            return false;
        }
        best = candidate;
        bestNodes = nodes;
        return true;
    }

    /** Solves each position from an empty table and checks its score, but gives up once the nodes reach a limit. */
    private static Run run(Weights weights, List<Problem> problems, long limit) {
        Solver solver = Solver.withoutBook(TABLE_MEGABYTES, weights);
        BooleanSupplier spent = solver.budget(limit);
        List<Problem> scored = new ArrayList<>();
        for (Problem problem : problems) {
            solver.forget();
            Position position = problem.position();
            ScoreBounds found = solver.seekScore(position, ScoreBounds.of(position), spent);
            if (!found.isExact()) {
                break;
            }
            scored.add(problem.scored(found.floor()));
        }
        return new Run(scored, solver.nodes());
    }

    private static void report(String name, Run before, Weights tuned) {
        int count = before.scored().size();
        long after = run(tuned, before.scored(), Long.MAX_VALUE).nodes();
        System.out.printf(
                Locale.ROOT,
                "%d %s positions: mean %d nodes before, %d after (%+.1f%%)%n",
                count,
                name,
                before.nodes() / count,
                after / count,
                100.0 * (after - before.nodes()) / Math.max(1, before.nodes()));
    }

    private static List<Problem> without(List<Problem> problems, List<Problem> unwanted) {
        Set<Position> barred = new HashSet<>();
        for (Problem problem : unwanted) {
            barred.add(problem.position());
            barred.add(problem.position().mirrored());
        }
        return problems.stream()
                .filter(problem -> !barred.contains(problem.position()))
                .toList();
    }

    /** Goes by reflection, so that the solver keeps plain fields and a new weight is tuned with no change here. */
    private static Weights stepped(Weights weights, int feature, int step) {
        try {
            Object[] values = new Object[FEATURES.length];
            for (int i = 0; i < values.length; i++) {
                values[i] = (int) FEATURES[i].getAccessor().invoke(weights) + (i == feature ? step : 0);
            }
            return (Weights) Weights.class.getDeclaredConstructors()[0].newInstance(values);
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("Weights is not a record of ints", impossible);
        }
    }
}
