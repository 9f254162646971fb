package org.gemcade.online.server.cluster;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.gemcade.engine.Ticks;
import org.gemcade.online.server.guard.TextRules;
import org.gemcade.online.server.lobby.LocalVenue;
import org.gemcade.online.server.lobby.Peer;
import org.gemcade.online.server.lobby.Player;
import org.gemcade.online.server.lobby.Venue;
import org.gemcade.online.server.store.Identity;
import org.jspecify.annotations.Nullable;

/** The lobbies of all nodes as one. Four times a second it tells Valkey what this node holds, and acts on the answer. */
public final class SharedVenue implements Venue, AutoCloseable {
    private static final int BEAT_TICKS = Ticks.PER_SECOND / 4;

    /** Keys last three times as long. In the beats between, only those that have changed are written. */
    private static final int RENEWAL_BEATS = 20;

    /** So many probes in a row that do not come back mean a dead subscription. */
    private static final int DEAF_BEATS = 8;

    private final int node;
    private final Valkey valkey;
    private final Directory directory;
    private final LocalVenue local;
    private final Executor lobbyThread;
    private final Post post;
    private final Host host;
    private final Visit.Edge edge;
    private Map<Integer, Directory.Report> nodes = Map.of();
    private Map<String, String> written = Map.of();
    private long epoch;
    private long ticks;
    private long beats;
    private int silentBeats;
    private boolean isBeating;

    /** Creates it, and makes this node known to the others. */
    public SharedVenue(LocalVenue local, Valkey valkey, Directory directory, Executor lobbyThread) {
        this.local = local;
        this.valkey = valkey;
        this.directory = directory;
        this.lobbyThread = lobbyThread;
        node = valkey.node();
        epoch = valkey.epoch();
        post = new Post(valkey, lobbyThread, this::deliver);
        host = new Host(node, local, post);
        // In order, so that of two connections of one player that come home together, the later one stays.
        edge = new Visit.Edge(node, directory, post, lobbyThread, new LinkedHashMap<>(), new HashMap<>());
        // If this fails, so does the connection, which the next beat mends.
        directory.beat(report(), false, Map.of()).handle((echo, away) -> true).join();
    }

    private void deliver(Letter letter) {
        if (letter instanceof Letter.ToHost toHost) {
            host.receive(toHost);
        } else {
            Optional.ofNullable(edge.visits().get(letter.visit()))
                    .ifPresent(visit -> visit.receive((Letter.ToEdge) letter));
        }
    }

    @Override
    public Stay enter(Identity identity, Peer peer) {
        // A connection that signs in again must not be closed as its own predecessor.
        Optional.ofNullable(edge.byPeer().get(peer)).ifPresent(earlier -> earlier.end(false));
        Visit visit = new Visit(edge, identity, peer);
        visit.begin();
        return visit;
    }

    @Override
    public void tick(Runnable work) {
        if (epoch != valkey.epoch()) {
            epoch = valkey.epoch();
            standAlone();
        }
        local.tick(work);
        if (ticks++ % BEAT_TICKS == 0 && !isBeating) {
            beat();
        }
        post.flush();
    }

    @Override
    public boolean isRacing() {
        return local.isRacing() || !visits(Visit::isRacing).isEmpty();
    }

    /** The connection has ended or begun, and either way letters have been lost. */
    private void standAlone() {
        written = Map.of();
        nodes = Map.of();
        silentBeats = 0;
        local.lobby().listedRooms().setElsewhere(List.of());
        local.lobby().leaderboard().noteChangeElsewhere();
        abandonOthers();
        edge.byPeer().values().forEach(Visit::claimAgain);
    }

    private void abandonOthers() {
        host.abandonEdges(other -> other != node);
        visits(visit -> visit.host() != node).forEach(Visit::abandonHost);
    }

    private void beat() {
        isBeating = true;
        if (epoch == 0) {
            // Answers and letters that were on their way may have begun new visits.
            abandonOthers();
            var unused = valkey.mend().whenCompleteAsync((mended, failure) -> isBeating = false, lobbyThread);
            return;
        }
        silentBeats = post.takeSignOfLife() ? 0 : silentBeats + 1;
        if (silentBeats > DEAF_BEATS) {
            valkey.drop("Its messages no longer arrive.");
        }
        post.probe();
        Map<String, String> held = holdings();
        Map<String, String> due = new HashMap<>(held);
        if (beats++ % RENEWAL_BEATS != 0) {
            due.entrySet().removeAll(written.entrySet());
        }
        written = held;
        var unused = directory
                .beat(report(), !local.lobby().queued().isEmpty(), due)
                .whenCompleteAsync(
                        (echo, away) -> {
                            isBeating = false;
                            if (away == null) {
                                follow(echo);
                            }
                        },
                        lobbyThread);
    }

    private Directory.Report report() {
        return new Directory.Report(
                node,
                epoch,
                local.lobby().leaderboard().changes(),
                local.lobby().listedRooms().own());
    }

    private Map<String, String> holdings() {
        Map<String, String> held = new HashMap<>();
        for (Player player : local.lobby().players()) {
            held.put(
                    Directory.PLAYER + player.id(),
                    (player.isConnected() ? "" : Directory.ABSENT) + (player.isRacing() ? Directory.RACING : ""));
        }
        local.lobby()
                .listedRooms()
                .own()
                .forEach(room -> held.put(Directory.ROOM_NAME + TextRules.key(room.name()), ""));
        return held;
    }

    private void follow(Directory.Echo echo) {
        Map<Integer, Directory.Report> before = nodes;
        Map<Integer, Directory.Report> now = new TreeMap<>();
        echo.reports().stream()
                .filter(report -> report.node() != node)
                .forEach(report -> now.put(report.node(), report));
        nodes = now;
        IntPredicate isGone = other -> other != node && !now.containsKey(other);
        IntPredicate wasCutOff = other -> hasChanged(before.get(other), now.get(other), Directory.Report::epoch);
        host.abandonEdges(wasCutOff);
        host.dropEdges(isGone);
        visits(visit -> isGone.or(wasCutOff).test(visit.host())).forEach(Visit::abandonHost);

        local.lobby()
                .listedRooms()
                .setElsewhere(now.values().stream()
                        .flatMap(report -> report.rooms().stream())
                        .toList());
        if (now.values().stream()
                .anyMatch(report -> hasChanged(before.get(report.node()), report, Directory.Report::scoreChanges))) {
            local.lobby().leaderboard().noteChangeElsewhere();
        }
        echo.lost().stream()
                .filter(key -> key.startsWith(Directory.PLAYER))
                .forEach(key -> local.lobby().evict(Long.parseLong(key.substring(Directory.PLAYER.length()))));
        if (echo.gatherer() != node) {
            host.handOverQueue(echo.gatherer());
        }
    }

    private static boolean hasChanged(
            Directory.@Nullable Report before, Directory.@Nullable Report now, ToLongFunction<Directory.Report> part) {
        return before != null && now != null && part.applyAsLong(before) != part.applyAsLong(now);
    }

    private List<Visit> visits(Predicate<Visit> wanted) {
        return edge.visits().values().stream().filter(wanted).toList();
    }

    /** Tells the others that this node is gone. The lobby's thread must have stopped. */
    @Override
    public void close() {
        post.flush();
        // Whoever resumes elsewhere must not be taken for a racer whose race was lost.
        var unused = directory.beat(report(), false, holdings());
        directory.resign();
    }
}
