package org.gemcade.games.connect4.solver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.gemcade.engine.io.TextFiles;

/**
 * Writes the book. For each side it follows perfect play against every reply, and keeps the positions whose outcome is
 * slow to prove from an empty table. It goes no deeper behind one that is trivial.
 *
 * <p>The shipped book is {@code book.txt} among the solver's resources. Making it afresh takes about five minutes.
 */
public final class BookMaker {
    /** A quarter of what a move may take, which leaves room for a game that strays from these paths. */
    private static final long SLOW_NODES = Perfect.OUTCOME_NODES / 4;

    private static final long TRIVIAL_NODES = Perfect.OUTCOME_NODES / 100;
    private static final int TABLE_MEGABYTES = 512;

    private final Solver fresh = Solver.withoutBook(Solver.ROUND_TABLE_MEGABYTES);
    private final Solver seasoned = Solver.withoutBook(TABLE_MEGABYTES);
    private final Set<Position> seen = new HashSet<>();
    private final List<String> lines = new ArrayList<>(List.of(Book.HEADER));
    private final Path file;
    private final Book earlier;

    private BookMaker(Path file) throws IOException {
        this.file = file;
        earlier = Files.exists(file) ? TextFiles.read(file, 1, Book::parse) : new Book();
    }

    /** Takes the file to write. The positions that it holds already are not solved again, so a run can be resumed. */
    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 1) {
            throw new IllegalArgumentException("Give the file to write");
        }
        BookMaker maker = new BookMaker(Path.of(arguments[0]));
        maker.cover(List.of(""));
        maker.cover(replies(""));
    }

    private void cover(List<String> starts) throws IOException {
        Deque<String> waiting = new ArrayDeque<>(starts);
        while (!waiting.isEmpty()) {
            String moves = waiting.remove();
            Position position = Position.parse(moves);
            if (!seen.contains(position.mirrored()) && seen.add(position)) {
                visit(moves, position).ifPresent(bracket -> waiting.addAll(replies(moves + (bracket.column() + 1))));
            }
        }
        System.out.println((lines.size() - 1) + " slow positions of " + seen.size() + ", "
                + (fresh.nodes() + seasoned.nodes()) + " nodes, " + Benchmark.cpuNanos() / 1_000_000_000 + " s of CPU");
    }

    /** Returns what the perfect player does in a position, or empty if the position is trivial. */
    private Optional<ScoreBounds> visit(String moves, Position position) throws IOException {
        Optional<ScoreBounds> known = earlier.find(position);
        if (known.isEmpty()) {
            fresh.forget();
            BooleanSupplier pastTrivial = fresh.budget(TRIVIAL_NODES);
            ScoreBounds outcome = fresh.seekOutcome(position, ScoreBounds.of(position), fresh.budget(SLOW_NODES));
            if (outcome.hasOutcome()) {
                return pastTrivial.getAsBoolean()
                        ? Optional.of(fresh.seekScore(position, outcome, fresh.budget(Perfect.SCORE_NODES)))
                        : Optional.empty();
            }
        }
        ScoreBounds exact = known.orElseGet(() -> seasoned.seekScore(position, ScoreBounds.of(position), () -> false));
        lines.add(Book.line(moves, exact));
        System.out.println(Book.line(moves, exact));
        if (lines.size() > earlier.positions().size()) {
            TextFiles.write(file, String.join("\n", lines) + "\n");
        }
        return Optional.of(exact);
    }

    private static List<String> replies(String moves) {
        Position position = Position.parse(moves);
        return IntStream.range(0, Bits.COLUMNS)
                .filter(column -> position.canPlay(column) && !position.winsWith(column))
                .mapToObj(column -> moves + (column + 1))
                .toList();
    }
}
