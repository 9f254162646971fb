package org.gemcade.online.server.net;

import java.time.Duration;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.protocol.Request;

/** Times some of one connection's moves, from their arrival until their steps are sent, wherever the race is run. */
final class MoveTimer {
    /** Finding a step means reading notices that are otherwise only passed on. */
    private static final int ONE_IN = 16;

    private static final String RACE_STATE = "{\"type\":\"" + Notice.RaceState.class.getSimpleName();

    private final Metrics metrics;
    private int seat;
    private int awaitedSeq;
    private long arrivedNanos;

    MoveTimer(Metrics metrics) {
        this.metrics = metrics;
    }

    void note(Request.Move move, long nanos) {
        if (metrics.timesMoves() && move.seq() % ONE_IN == 1) {
            awaitedSeq = move.seq();
            arrivedNanos = nanos;
        }
    }

    void hear(String json) {
        if (awaitedSeq == 0 && !(metrics.timesMoves() && json.startsWith(RACE_STATE))) {
            return;
        }
        Notice notice = Protocol.readNotice(json).orElseThrow();
        if (notice instanceof Notice.RaceState state) {
            seat = state.seat();
            awaitedSeq = 0;
        } else if (notice instanceof Notice.RaceUpdate update
                && update.steps().stream().anyMatch(step -> step.seat() == seat && step.seq() == awaitedSeq)) {
            metrics.move(Duration.ofNanos(System.nanoTime() - arrivedNanos));
            awaitedSeq = 0;
        }
    }
}
