package org.gemcade.online.client.bots;

import java.net.http.HttpClient;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.gemcade.online.client.ServerAddress;
import org.gemcade.online.client.ServerConnection;
import org.gemcade.online.client.ServerListener;
import org.gemcade.online.protocol.Protocol;

/** Many simulated players, on one thread. */
public final class Swarm {
    private final ServerAddress server;
    private final int races;
    private final int speed;
    private final HttpClient http = HttpClient.newHttpClient();
    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, new ThreadPoolExecutor.DiscardPolicy());
    private final Map<Long, SimulatedPlayer> players = new HashMap<>();
    private final Report report = new Report();
    private final Set<SimulatedPlayer> active = new LinkedHashSet<>();
    private final CountDownLatch playing;
    private boolean metOutsiders;

    private Swarm(ServerAddress server, int players, int races, int speed) {
        this.server = server;
        this.races = races;
        this.speed = speed;
        playing = new CountDownLatch(players);
    }

    /**
     * Lets two or more players race a number of times each, and returns when all have finished or failed. Fours go
     * through the queue, and the rest make rooms of two or three. Those whose places in a four went to outsiders do not race.
     */
    public static Report play(ServerAddress server, int players, int races) throws InterruptedException {
        return play(server, players, races, 1);
    }

    /** Plays against a server whose clock runs so many times as fast. */
    static Report play(ServerAddress server, int players, int races, int speed) throws InterruptedException {
        Swarm swarm = new Swarm(server, players, races, speed);
        try {
            swarm.post(() -> swarm.release(players));
            swarm.playing.await();
        } finally {
            swarm.thread.shutdownNow();
        }
        swarm.report.close();
        return swarm.report;
    }

    private void release(int count) {
        List<Integer> partySizes = switch (count % Protocol.SEATS) {
            case 0 -> List.of();
            case 1 -> List.of(3, 2);
            default -> List.of(count % Protocol.SEATS);
        };
        List<Party> parties = new ArrayList<>();
        partySizes.forEach(size -> parties.addAll(Collections.nCopies(size, new Party(size))));
        for (int i = 0; i < count; i++) {
            // An account could take a plainer name, and no guest may bear an account's.
            String name = "Bot " + (i + 1) + " #" + ThreadLocalRandom.current().nextInt(1000, 10_000);
            SimulatedPlayer player = new SimulatedPlayer(this, i < parties.size() ? parties.get(i) : null, races);
            active.add(player);
            player.start(name);
        }
    }

    ServerConnection connect(ServerListener listener) {
        return ServerConnection.open(http, server, listener);
    }

    void post(Runnable work) {
        thread.execute(work);
    }

    Future<?> after(Duration realTime, Runnable work) {
        return thread.schedule(work, realTime.toNanos(), TimeUnit.NANOSECONDS);
    }

    /** Repeats some work, in the server's time. */
    Future<?> repeat(Duration delay, Duration period, Runnable work) {
        return thread.scheduleWithFixedDelay(
                work, delay.toNanos() / speed, period.toNanos() / speed, TimeUnit.NANOSECONDS);
    }

    void enrol(long id, SimulatedPlayer player) {
        players.put(id, player);
    }

    /** Finds a player of this swarm. A person may have been matched with them. */
    Optional<SimulatedPlayer> player(long id) {
        return Optional.ofNullable(players.get(id));
    }

    /** Notes that someone from outside the swarm took a place in one of its races. */
    void meetOutsiders() {
        metOutsiders = true;
    }

    /** Tells whether a player waits in the queue for fellows who have gone to race with outsiders. */
    boolean isStranded(SimulatedPlayer player) {
        return metOutsiders && player.isQueued();
    }

    /** Counts a player out, once the goodbye has been sent. The stranded go with the last who raced. */
    void retire(SimulatedPlayer player, CompletableFuture<?> goodbye) {
        active.remove(player);
        if (active.stream().allMatch(this::isStranded)) {
            active.stream().findFirst().ifPresent(SimulatedPlayer::stop);
        }
        var unused = goodbye.whenComplete((sent, failure) -> post(playing::countDown));
    }

    Report report() {
        return report;
    }
}
