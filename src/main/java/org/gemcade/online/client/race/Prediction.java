package org.gemcade.online.client.race;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;
import org.gemcade.games.maze.rules.Board;
import org.gemcade.games.maze.rules.Walker;
import org.gemcade.online.protocol.Request;

/**
 * The player's own racer. A step shows at once, since only a portal's target is the server's to tell. Should the server
 * disagree, the racer waits until every step has been answered and then stands where the server says.
 */
final class Prediction {
    /** A step on its way, and the cell that it entered here. */
    private record Guess(int seq, Cell entered) {}

    private final Walker walker = new Walker();
    private final Queue<Guess> unanswered = new ArrayDeque<>();
    private final Consumer<Request> server;
    private int seq;
    private boolean mistaken;

    Prediction(Consumer<Request> server) {
        this.server = server;
    }

    /** Starts afresh from what the server knows, at the start or on a new connection. */
    void reset(Cell cell, int lastSeq) {
        unanswered.clear();
        mistaken = false;
        seq = lastSeq;
        walker.place(cell);
    }

    boolean mayStep() {
        return walker.isStanding() && !mistaken;
    }

    void step(Direction direction) {
        walker.step(direction);
        unanswered.add(new Guess(++seq, walker.cell()));
        server.accept(new Request.Move(seq, direction));
    }

    /** Takes the server's word on a step: where the racer stands after it, and whether it was taken. */
    void answer(int answeredSeq, Cell cell, boolean taken) {
        Guess guess = unanswered.poll();
        boolean expected = guess != null
                && guess.seq() == answeredSeq
                && taken
                && (Board.isPortal(guess.entered()) || guess.entered().equals(cell));
        mistaken |= !expected;
        if (mistaken && unanswered.isEmpty()) {
            reset(cell, seq);
        } else if (unanswered.isEmpty()) {
            // Nothing can follow a step into a portal, so that one is always the last.
            walker.leadTo(cell);
        }
    }

    int unansweredSteps() {
        return unanswered.size();
    }

    Walker walker() {
        return walker;
    }
}
