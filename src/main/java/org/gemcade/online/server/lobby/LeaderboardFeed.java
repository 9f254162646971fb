package org.gemcade.online.server.lobby;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import org.gemcade.engine.Ticks;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.server.store.Scoreboard;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the leaderboard current for those who have asked for it since they came into the lobby. */
public final class LeaderboardFeed {
    private static final Logger LOG = LoggerFactory.getLogger(LeaderboardFeed.class);

    /** However many races end, there is one query in this time. */
    private static final int REFRESH_TICKS = 2 * Ticks.PER_SECOND;

    private final Scoreboard scoreboard;
    private final Executor lobbyThread;
    private final Set<Player> readers = new HashSet<>();
    private boolean stale;
    private boolean loading;
    private int restTicks;
    private long changes;

    LeaderboardFeed(Scoreboard scoreboard, Executor lobbyThread) {
        this.scoreboard = scoreboard;
        this.lobbyThread = lobbyThread;
    }

    void subscribe(Player player) {
        readers.add(player);
    }

    void unsubscribe(Player player) {
        readers.remove(player);
    }

    /** Notes a result or an account that this server has stored. */
    public void noteChange() {
        changes++;
        noteChangeElsewhere();
    }

    /** Returns how many changes this server has made. */
    public long changes() {
        return changes;
    }

    public void noteChangeElsewhere() {
        stale |= !readers.isEmpty();
    }

    void tick() {
        restTicks = Math.max(0, restTicks - 1);
        if (stale && !loading && restTicks == 0) {
            stale = false;
            loading = true;
            Set<Player> asked = Set.copyOf(readers);
            var unused = scoreboard
                    .snapshot(asked.stream().map(Player::id).collect(Collectors.toSet()))
                    .whenCompleteAsync(
                            (snapshot, failure) -> {
                                loading = false;
                                restTicks = REFRESH_TICKS;
                                if (failure == null) {
                                    asked.stream().filter(readers::contains).forEach(reader -> show(reader, snapshot));
                                } else {
                                    LOG.warn("The leaderboard stays as it was for now. {}", failure.getMessage());
                                }
                            },
                            lobbyThread);
        }
    }

    private static void show(Player reader, Scoreboard.Snapshot snapshot) {
        Notice.Ranked own =
                snapshot.own().getOrDefault(reader.id(), new Notice.Ranked(0, reader.name(), reader.score()));
        reader.tell(new Notice.Leaderboard(snapshot.top(), own.rank(), own.score()));
    }
}
