package org.gemcade.online.server.store;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.gemcade.games.maze.rules.Placing;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.server.guard.ServerClock;
import org.gemcade.online.server.guard.WorkerPool;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Stores and looks up scores without making the caller wait. */
public final class Scoreboard {
    private static final Logger LOG = LoggerFactory.getLogger(Scoreboard.class);
    private static final int ATTEMPTS = 3;

    /** The best hundred, and some accounts' own lines by player. */
    public record Snapshot(List<Notice.Ranked> top, Map<Long, Notice.Ranked> own) {}

    private final Database database;
    private final WorkerPool pool;
    private final ServerClock clock;

    /** Creates a scoreboard that works on the given threads. */
    public Scoreboard(Database database, WorkerPool pool, ServerClock clock) {
        this.database = database;
        this.pool = pool;
        this.clock = clock;
    }

    /** Scores a race in one transaction. Trying again is safe even if a commit's answer was all that got lost. */
    public CompletableFuture<Notice.RaceResult> record(long race, List<Long> players, List<Placing> ranking) {
        long now = clock.millis();
        return pool.supply(() -> {
            for (int attempt = 1; ; attempt++) {
                try {
                    return database.transact(tables -> tables.results().record(race, players, ranking, now));
                } catch (StoreException e) {
                    if (attempt == ATTEMPTS) {
                        throw e;
                    }
                    LOG.warn("Trying again to store race {}. {}", race, e.getMessage());
                }
            }
        });
    }

    /** Looks up a player's profile. */
    public CompletableFuture<Notice.Profile> profile(long id) {
        return read(tables -> {
            Identity player = tables.players().get(id);
            Results results = tables.results();
            return new Notice.Profile(
                    player.name(), player.guest(), player.score(), results.rank(id), results.recent(id));
        });
    }

    /** Looks up the leaderboard as a player sees it. */
    public CompletableFuture<Notice.Leaderboard> leaderboard(long id) {
        return read(tables -> tables.results().leaderboard(tables.players().get(id)));
    }

    /** Looks up the leaderboard for many players at once. */
    public CompletableFuture<Snapshot> snapshot(Set<Long> players) {
        return read(tables -> tables.results().snapshot(players));
    }

    /** Looks up the leaderboard as the public sees it. */
    public CompletableFuture<List<Notice.Ranked>> leaders() {
        return read(tables -> tables.results().leaders());
    }

    /** Succeeds if the database answers. */
    public CompletableFuture<?> check() {
        return read(tables -> tables.players().account(0));
    }

    private <T> CompletableFuture<T> read(Function<Tables, T> query) {
        return pool.supply(() -> database.transact(query));
    }
}
