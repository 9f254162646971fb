package org.gemcade.app.connect4;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.function.Consumer;
import org.gemcade.games.connect4.solver.Position;
import org.gemcade.games.connect4.solver.Solver;

/** Prints the exact score of each position in some lines of text. */
public final class Scorer {
    private Scorer() {}

    /** Scores the first word of every line that has one, and tells whether all were legal. It stops once nobody reads. */
    public static boolean run(TypedLines in, Solver solver, PrintWriter out, Consumer<String> complaints)
            throws IOException {
        boolean allLegal = true;
        int number = 0;
        for (Optional<String> line = in.next(); line.isPresent() && !out.checkError(); line = in.next()) {
            number++;
            String moves = line.get().split("\\h", 2)[0];
            try {
                if (!moves.isEmpty()) {
                    out.println(moves + " " + solver.score(Position.parse(moves)));
                }
            } catch (IllegalArgumentException illegal) {
                complaints.accept("line " + number + ": " + illegal.getMessage());
                allLegal = false;
            }
        }
        return allLegal;
    }
}
