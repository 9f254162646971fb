package org.gemcade.games.connect4.solver;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Solves a set of positions on one thread with no book, each from an empty table, and checks the scores that it can.
 *
 * <p>Random positions have no known scores. Comparing with the mirror image catches a fault that depends on the move
 * order or the side of the board, but not a wrong bound that both searches share: public scores and the tests' plain
 * minimax check those.
 */
public final class Benchmark {
    /** The usual untuned order: the most threats first, and then the most central column. */
    static final Weights PLAIN = new Weights(48, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -8, 0, 0);

    private Benchmark() {}

    /**
     * Takes a {@linkplain Problem#set set}; to solve only its first lines, their number; and {@code compare} to solve their
     * mirror images with plain weights as well. Fails if a score differs from the file's, or from its mirror image's.
     */
    public static void main(String[] arguments) throws IOException {
        boolean compare = arguments.length > 1 && arguments[arguments.length - 1].equals("compare");
        int others = arguments.length - (compare ? 1 : 0);
        long lines = others == 2 ? Long.parseLong(arguments[1]) : Long.MAX_VALUE;
        if (others < 1 || others > 2 || lines < 1) {
            throw new IllegalArgumentException(
                    "Give a file or random:MOVES:COUNT:SEED, and at most a number of lines and the word compare");
        }
        List<Problem> problems = Problem.set(arguments[0]).stream().limit(lines).toList();
        List<Problem> scored = solve(problems);
        if (compare) {
            compare(scored);
        }
    }

    private static List<Problem> solve(List<Problem> problems) {
        Solver solver = Solver.withoutBook(Solver.MAX_TABLE_MEGABYTES);
        List<Problem> scored = new ArrayList<>();
        long nanos = 0;
        for (Problem problem : problems) {
            solver.forget();
            long start = cpuNanos();
            int score = solver.score(problem.position());
            nanos += cpuNanos() - start;
            scored.add(problem.scored(score));
        }
        System.out.printf(
                Locale.ROOT,
                "%d positions, %s; mean %d nodes, %.2f ms of CPU; %d ns a node%n",
                problems.size(),
                scored.equals(problems) ? "all right" : "with no known scores",
                solver.nodes() / problems.size(),
                nanos / 1e6 / problems.size(),
                nanos / Math.max(1, solver.nodes()));
        return scored;
    }

    private static void compare(List<Problem> scored) {
        Solver solver = Solver.withoutBook(Solver.MAX_TABLE_MEGABYTES, PLAIN);
        for (Problem problem : scored) {
            solver.forget();
            problem.scored(solver.score(problem.position().mirrored()));
        }
        System.out.println(
                "mirrored, with plain weights: the same scores; mean " + solver.nodes() / scored.size() + " nodes");
    }

    static long cpuNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }
}
