package org.gemcade.online.client.bots;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;
import org.gemcade.games.maze.rules.Board;
import org.gemcade.games.maze.rules.Bot;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Request;

/** One simulated player's race. Like a person, it walks ahead of the server's answers, and pauses in a portal. */
final class BotRun {
    /** At eight moves a second, this is the pause that a person has and the server insists on. */
    private static final int PORTAL_BEATS = 3;

    private final Notice.RaceState start;
    private final Bot bot;
    private final List<Long> sentNanos = new ArrayList<>();
    private final List<Integer> stepsSeen;
    private Cell here = Board.START;
    private int idleBeats;

    BotRun(Notice.RaceState start) {
        this.start = start;
        bot = new Bot(start.race() + start.seat());
        stepsSeen = new ArrayList<>(Collections.nCopies(start.racers().size(), 0));
    }

    long race() {
        return start.race();
    }

    List<Notice.Racer> racers() {
        return start.racers();
    }

    Optional<Request.Move> nextMove() {
        if (idleBeats-- > 0 || Board.isPortal(here) || here.equals(Board.GOAL)) {
            return Optional.empty();
        }
        Direction direction = bot.next(here);
        here = here.step(direction);
        idleBeats = Board.isPortal(here) ? PORTAL_BEATS : 0;
        sentNanos.add(System.nanoTime());
        return Optional.of(new Request.Move(sentNanos.size(), direction));
    }

    /** Returns when a move was sent, if it was. */
    Optional<Long> sentAt(int seq) {
        return seq >= 1 && seq <= sentNanos.size() ? Optional.of(sentNanos.get(seq - 1)) : Optional.empty();
    }

    /** Takes a step of any racer, and tells whether it directly follows that racer's last. */
    boolean see(Notice.Step step) {
        if (step.seat() == start.seat() && step.seq() == sentNanos.size()) {
            here = new Cell(step.x(), step.y());
        }
        return stepsSeen.set(step.seat(), step.seq()) + 1 == step.seq();
    }

    Report.Testimony testimony(Notice.RaceResult result) {
        return new Report.Testimony(result, List.copyOf(stepsSeen));
    }

    /** Tells whether a result has this racer's finish right. A last step still on its way never counted. */
    boolean agreesWith(Notice.RaceResult result) {
        return result.race() == race()
                && result.placings().stream()
                        .anyMatch(placing ->
                                placing.seat() == start.seat() && placing.finished() == here.equals(Board.GOAL));
    }
}
