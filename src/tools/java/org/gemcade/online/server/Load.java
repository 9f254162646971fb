package org.gemcade.online.server;

import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.gemcade.engine.Direction;
import org.gemcade.online.client.ServerAddress;
import org.gemcade.online.client.bots.Latencies;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.protocol.Request;

/**
 * One round of the benchmark: racers who step up and down eight times a second, so that none finishes and rests. Moves
 * are numbered across all racers, which lets one search for {@code "seq"} time the server and the relay alike.
 */
final class Load {
    private static final int MOVES_PER_SECOND = 8;
    private static final int LEAD_IN_SECONDS = 4;
    private static final int MEASURED_SECONDS = 15;
    private static final Duration COUNTDOWN = Duration.ofSeconds(3);
    private static final Duration DRAIN = Duration.ofSeconds(3);
    private static final String SEQ = "\"seq\":";

    /** What a round measured. {@code lost} counts deliveries, of which each move is owed three. */
    record Figures(double movesPerSecond, long lost, double p50, double p99, double cores) {}

    private final int count;
    private final int firstMeasured;
    private final AtomicLongArray sentNanos;
    private final Latencies latencies = new Latencies();
    private final Semaphore signedIn = new Semaphore(0);
    private final Semaphore started = new Semaphore(0);
    private final List<Racer> racers = new ArrayList<>();

    Load(int count) {
        this.count = count;
        firstMeasured = count * MOVES_PER_SECOND * LEAD_IN_SECONDS;
        sentNanos = new AtomicLongArray(count * MOVES_PER_SECOND * (LEAD_IN_SECONDS + MEASURED_SECONDS));
    }

    Figures run(HttpClient http, ChildServer server, boolean isRelay) throws InterruptedException {
        try {
            for (int i = 0; i < count; i++) {
                racers.add(new Racer(http, server.address()));
            }
            if (!isRelay) {
                askAll(new Request.Guest("Racer"), signedIn);
                askAll(new Request.JoinQueue(), started);
                Thread.sleep(COUNTDOWN.toMillis());
            }
            return measure(server::cpuTime);
        } finally {
            racers.forEach(Racer::leave);
        }
    }

    /** Has each room made by a racer on one node, and filled by three on another, which may be the same. */
    Figures runInRooms(HttpClient http, ChildServer host, ChildServer edge, Supplier<Duration> cpuTime)
            throws InterruptedException {
        try {
            for (int i = 0; i < count; i++) {
                racers.add(new Racer(http, (i % Protocol.SEATS == 0 ? host : edge).address()));
            }
            askAll(new Request.Guest("Racer"), signedIn);
            for (int first = 0; first < count; first += Protocol.SEATS) {
                racers.get(first).send(new Request.CreatePrivateRoom());
            }
            for (int i = 0; i < count; i++) {
                if (i % Protocol.SEATS != 0) {
                    racers.get(i)
                            .send(new Request.AcceptInvitation(
                                    racers.get(i - i % Protocol.SEATS).code.join(), false));
                }
            }
            racers.forEach(racer -> racer.full.join());
            askAll(new Request.Rematch(), started);
            Thread.sleep(COUNTDOWN.toMillis());
            return measure(cpuTime);
        } finally {
            racers.forEach(Racer::leave);
        }
    }

    private void askAll(Request request, Semaphore answers) throws InterruptedException {
        racers.forEach(racer -> racer.send(request));
        if (!answers.tryAcquire(count, 1, TimeUnit.MINUTES)) {
            throw new IllegalStateException("Not every " + request + " was answered");
        }
    }

    private Figures measure(Supplier<Duration> cpuTime) throws InterruptedException {
        // Racers are seated in order; shuffled, a room's four do not move in the same instant.
        List<Racer> turns = new ArrayList<>(racers);
        Collections.shuffle(turns, new Random(1));
        for (int turn = 0; turn < count; turn++) {
            turns.get(turn).turn = turn;
        }
        walk(turns, 0, firstMeasured);
        Duration cpuBefore = cpuTime.get();
        long start = System.nanoTime();
        walk(turns, firstMeasured, sentNanos.length());
        double nanos = System.nanoTime() - start;
        double cores = cpuTime.get().minus(cpuBefore).toNanos() / nanos;
        Thread.sleep(DRAIN.toMillis());
        long moves = (long) sentNanos.length() - firstMeasured;
        return new Figures(
                moves * 1e9 / nanos,
                moves * (Protocol.SEATS - 1) - latencies.count(),
                latencies.percentile(50),
                latencies.percentile(99),
                cores);
    }

    private void walk(List<Racer> turns, int from, int to) {
        long start = System.nanoTime();
        for (int move = from; move < to; move++) {
            long due = start + TimeUnit.SECONDS.toNanos(move - from) / ((long) count * MOVES_PER_SECOND);
            LockSupport.parkNanos(due - System.nanoTime());
            sentNanos.set(move, System.nanoTime());
            turns.get(move % count).send(new Request.Move(move, move / count % 2 == 0 ? Direction.UP : Direction.DOWN));
        }
    }

    private final class Racer implements WebSocket.Listener {
        private final StringBuilder text = new StringBuilder();
        private final CompletableFuture<String> code = new CompletableFuture<String>().orTimeout(1, TimeUnit.MINUTES);
        private final CompletableFuture<Boolean> full = new CompletableFuture<Boolean>().orTimeout(1, TimeUnit.MINUTES);
        private CompletableFuture<WebSocket> last;
        private volatile int turn;

        Racer(HttpClient http, ServerAddress address) {
            last = http.newWebSocketBuilder().buildAsync(address.uri(), this);
            last.join();
        }

        void send(Request request) {
            String json = Protocol.write(request);
            last = last.thenCompose(socket -> socket.sendText(json, true));
        }

        void leave() {
            last = last.thenCompose(socket -> socket.sendClose(WebSocket.NORMAL_CLOSURE, ""));
        }

        @Override
        public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean whole) {
            text.append(part);
            if (whole) {
                read(text.toString());
                text.setLength(0);
            }
            socket.request(1);
            return null;
        }

        private void read(String message) {
            if (message.startsWith("{\"type\":\"SignedIn\"")) {
                signedIn.release();
            } else if (message.startsWith("{\"type\":\"RaceState\"")) {
                started.release();
            } else if (!message.contains(SEQ)) {
                Notice notice = Protocol.readNotice(message).orElseThrow();
                if (notice instanceof Notice.RoomDetails details) {
                    code.complete(details.code());
                } else if (notice instanceof Notice.InRoom room
                        && room.members().size() == Protocol.SEATS) {
                    full.complete(true);
                }
            } else {
                for (int at = message.indexOf(SEQ); at >= 0; at = message.indexOf(SEQ, at + 1)) {
                    int move = Integer.parseInt(message, at + SEQ.length(), message.indexOf(',', at), 10);
                    if (move >= firstMeasured && move % count != turn) {
                        latencies.add(System.nanoTime() - sentNanos.get(move));
                    }
                }
            }
        }
    }
}
