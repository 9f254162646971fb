package org.gemcade.online.server.lobby;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import org.gemcade.engine.Cell;
import org.gemcade.games.maze.rules.Board;
import org.gemcade.games.maze.rules.Race;
import org.gemcade.games.maze.rules.Racer;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Request;

/** One racer's moves on their way into a race: in order, and no faster than a person gets through portals. */
final class Lane {
    /** What a portal costs beyond its step. From centre to centre that makes 50 ticks, where a person takes 51. */
    static final int PORTAL_TICKS = 26;

    /** Moves that a network has bunched wait for their turn, so that a client's prediction stays true. */
    private static final int MAX_WAITING_MOVES = 8;

    private final Race race;
    private final int seat;
    private final Consumer<Notice.Step> answers;
    private final Queue<Request.Move> waiting = new ArrayDeque<>();
    private int earnedTicks = Race.STEP_TICKS;
    private int receivedSeq;
    private int answeredSeq;

    Lane(Race race, int seat, Consumer<Notice.Step> answers) {
        this.race = race;
        this.seat = seat;
        this.answers = answers;
    }

    /** Lets a tick of the race's clock pass. */
    void tick() {
        earnedTicks = Math.min(earnedTicks + 1, Race.SAVED_STEPS * Race.STEP_TICKS);
        takeTurns();
    }

    /** Takes a move, unless its number fails to count up. */
    void add(Request.Move move) {
        if (move.seq() > receivedSeq) {
            receivedSeq = move.seq();
            waiting.add(move);
            takeTurns();
            if (waiting.size() > MAX_WAITING_MOVES) {
                answer(waiting.remove());
            }
        }
    }

    /** Forgets the moves that wait, whose numbers may then be used again. */
    void clear() {
        waiting.clear();
        receivedSeq = answeredSeq;
    }

    int answeredSeq() {
        return answeredSeq;
    }

    private void takeTurns() {
        while (!waiting.isEmpty() && !isAheadOfPace()) {
            Request.Move move = waiting.remove();
            Cell entered = race.racer(seat).cell().step(move.direction());
            if (race.step(seat, move.direction())) {
                earnedTicks -= Race.STEP_TICKS + (Board.isPortal(entered) ? PORTAL_TICKS : 0);
            }
            answer(move);
        }
    }

    private boolean isAheadOfPace() {
        return (earnedTicks < Race.STEP_TICKS || !race.mayStep(seat))
                && race.countdownTicks() == 0
                && race.racer(seat).isRacing();
    }

    private void answer(Request.Move move) {
        Racer racer = race.racer(seat);
        answeredSeq = move.seq();
        answers.accept(new Notice.Step(
                seat,
                move.seq(),
                move.direction(),
                racer.cell().x(),
                racer.cell().y(),
                racer.moves()));
    }
}
