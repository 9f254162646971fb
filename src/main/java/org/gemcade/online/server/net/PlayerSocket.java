package org.gemcade.online.server.net;

import static org.gemcade.online.protocol.Sentences.english;

import io.github.bucket4j.Bucket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.server.guard.Origin;
import org.gemcade.online.server.guard.Rate;
import org.gemcade.online.server.guard.ServerClock;
import org.jspecify.annotations.Nullable;

/** One WebSocket. It parses on Jetty's threads and keeps its client within limits. Public only for Jetty to call. */
public final class PlayerSocket implements Session.Listener.AutoDemanding, Link {
    private static final Rate MESSAGES = new Rate(200, Duration.ofSeconds(5));

    /** Jetty would queue without bound for a client that has stopped reading. */
    private static final int MAX_UNSENT_CHARS = 128 * 1024;

    private static final int MAX_PONG_BYTES = 125;

    private static final String MALFORMED = Protocol.write(
            new Notice.Refused("", Problem.MALFORMED, english("lobby.said.malformed", Protocol.VERSION)));

    private final ConnectionLimiter limiter;
    private final Origin origin;
    private final String site;
    private final Executor lobbyThread;
    private final ClientHandler handler;
    private final Bucket allowance;
    private final AtomicInteger unsentChars = new AtomicInteger();
    private volatile @Nullable Session session;
    private volatile long heardNanos = System.nanoTime();
    private volatile boolean dismissed;

    PlayerSocket(ConnectionLimiter limiter, Origin origin, String site, RequestRouter router, ServerClock clock) {
        this.limiter = limiter;
        this.origin = origin;
        this.site = site;
        lobbyThread = router.lobbyThread();
        handler = router.admit(this);
        allowance = MESSAGES.bucket(clock);
    }

    @Override
    public void onWebSocketOpen(Session opened) {
        session = opened;
        limiter.admit(this);
    }

    @Override
    public void onWebSocketText(String text) {
        if (isAllowed()) {
            long arrivedNanos = heardNanos;
            Protocol.readRequest(text)
                    .ifPresentOrElse(
                            request -> lobbyThread.execute(() -> handler.receive(request, arrivedNanos)),
                            () -> send(MALFORMED));
        }
    }

    @Override
    public void onWebSocketBinary(ByteBuffer payload, Callback callback) {
        callback.succeed();
        dismiss(StatusCode.BAD_DATA, english("lobby.said.binary"));
    }

    @Override
    public void onWebSocketPing(ByteBuffer payload) {
        if (isAllowed()) {
            // Jetty reuses the payload, and a client that never reads must not heap up pongs.
            ByteBuffer echo =
                    ByteBuffer.allocate(payload.remaining()).put(payload).flip();
            queue(MAX_PONG_BYTES, sent -> session().sendPong(echo, sent));
        }
    }

    @Override
    public void onWebSocketPong(ByteBuffer payload) {
        isAllowed();
    }

    /** Counts a message as a sign of life, and against the client's rate. */
    private boolean isAllowed() {
        if (!dismissed && !allowance.tryConsume(1)) {
            dismiss(StatusCode.POLICY_VIOLATION, english("lobby.said.flood"));
        }
        if (!dismissed) {
            heardNanos = System.nanoTime();
        }
        return !dismissed;
    }

    @Override
    public void onWebSocketError(Throwable cause) {
        // A broken connection is routine, and Jetty goes on to close it. Without this method it would log each one.
    }

    @Override
    public void onWebSocketClose(int code, String reason, Callback callback) {
        limiter.release(this);
        lobbyThread.execute(() -> handler.closed(code == StatusCode.NORMAL));
        callback.succeed();
    }

    @Override
    public Origin origin() {
        return origin;
    }

    @Override
    public String site() {
        return site;
    }

    @Override
    public void send(String json) {
        queue(json.length(), sent -> session().sendText(json, sent));
    }

    private void queue(int size, Consumer<Callback> sending) {
        if (dismissed) {
            return;
        }
        if (unsentChars.addAndGet(size) > MAX_UNSENT_CHARS) {
            cut();
        } else {
            sending.accept(Callback.from(() -> unsentChars.addAndGet(-size), failure -> cut()));
        }
    }

    @Override
    public void dismiss(int code, String reason) {
        dismissed = true;
        session().close(code, reason, Callback.NOOP);
    }

    @Override
    public void checkPulse(Duration silence) {
        if (System.nanoTime() - heardNanos > silence.toNanos()) {
            cut();
        } else {
            session().sendPing(ByteBuffer.allocate(0), Callback.NOOP);
        }
    }

    private void cut() {
        dismissed = true;
        session().disconnect();
    }

    private Session session() {
        return Objects.requireNonNull(session);
    }
}
