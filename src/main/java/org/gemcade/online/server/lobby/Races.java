package org.gemcade.online.server.lobby;

import static org.gemcade.online.protocol.Sentences.english;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.server.guard.Refusal;
import org.gemcade.online.server.store.Scoreboard;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the races, and hands on each result once it is stored. A race outlives a room that all have left. */
final class Races {
    private static final Logger LOG = LoggerFactory.getLogger(Races.class);

    private final Map<LiveRace, Room> running = new LinkedHashMap<>();
    private final LongSupplier seeds;
    private final Scoreboard scoreboard;
    private final Executor lobbyThread;
    private final BiConsumer<Room, Notice.RaceResult> onResult;
    private int scoring;

    Races(
            LongSupplier seeds,
            Scoreboard scoreboard,
            Executor lobbyThread,
            BiConsumer<Room, Notice.RaceResult> onResult) {
        this.seeds = seeds;
        this.scoreboard = scoreboard;
        this.lobbyThread = lobbyThread;
        this.onResult = onResult;
    }

    void start(Room room, long nowNanos) {
        running.put(room.startRace(seeds.getAsLong(), nowNanos), room);
    }

    void advance(long nowNanos) {
        running.keySet().forEach(race -> race.advance(nowNanos));
    }

    void publish() {
        running.entrySet().removeIf(entry -> {
            LiveRace race = entry.getKey();
            race.publish();
            if (race.isOver() && race.isRated()) {
                score(race, entry.getValue());
            } else if (race.isOver()) {
                entry.getValue().endRace(race.unratedResult());
            }
            return race.isOver();
        });
    }

    /** Returns how many races are running, or waiting for their results to be stored. */
    int count() {
        return running.size() + scoring;
    }

    /** Ends a room's race without a result, unless it has run to its end. */
    void cancel(Room room, String reason) {
        if (running.values().remove(room)) {
            room.endRace(noResult(reason));
        }
    }

    private void score(LiveRace race, Room room) {
        scoring++;
        var unused = race.score(scoreboard)
                .whenComplete((result, failure) -> lobbyThread.execute(() -> {
                    scoring--;
                    if (failure == null) {
                        onResult.accept(room, result);
                    } else {
                        LOG.error("A race's result could not be stored", failure);
                        room.endRace(noResult(english("lobby.said.notStored")));
                    }
                }));
    }

    private static Notice noResult(String reason) {
        return new Refusal(Problem.UNAVAILABLE, reason).answerTo(Notice.RaceResult.class.getSimpleName());
    }
}
