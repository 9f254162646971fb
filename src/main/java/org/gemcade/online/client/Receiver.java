package org.gemcade.online.client;

import static org.gemcade.online.protocol.Sentences.english;

import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import org.gemcade.engine.io.Plain;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Protocol;
import org.jspecify.annotations.Nullable;

/** Turns a WebSocket's frames into calls of a listener, and notices when the server falls silent. */
final class Receiver implements WebSocket.Listener {
    private static final int MAX_NOTICE_CHARS = 1 << 20;
    private static final int CLOSED_WITHOUT_GOODBYE = 1006;
    private static final String LOST = english("lobby.said.lost");

    private final ServerListener listener;
    private final Duration silence;
    private final StringBuilder parts = new StringBuilder();
    private volatile long heardNanos;
    private boolean ended;

    Receiver(ServerListener listener, Duration silence) {
        this.listener = listener;
        this.silence = silence;
    }

    @Override
    public void onOpen(WebSocket socket) {
        heardNanos = System.nanoTime();
        watch(socket);
        socket.request(Long.MAX_VALUE);
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
        heardNanos = System.nanoTime();
        parts.append(part);
        if (parts.length() > MAX_NOTICE_CHARS) {
            cut(socket, Closure.Cause.INCOMPATIBLE, english("lobby.said.tooLarge"));
        } else if (last) {
            Optional<Notice> notice = Protocol.readNotice(parts.toString());
            parts.setLength(0);
            notice.ifPresent(known -> deliver(socket, known));
        }
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onPing(WebSocket socket, ByteBuffer message) {
        heardNanos = System.nanoTime();
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
        if (code == CLOSED_WITHOUT_GOODBYE) {
            end(Closure.Cause.LOST, LOST);
        } else {
            end(
                    code == Protocol.CLOSE_REPLACED ? Closure.Cause.REPLACED : Closure.Cause.DISMISSED,
                    reason.isBlank() ? english("lobby.said.closed") : Plain.printable(reason));
        }
        return null;
    }

    @Override
    public void onError(WebSocket socket, Throwable error) {
        cut(socket, Closure.Cause.LOST, LOST);
    }

    /** Tells the listener that the connection is over, unless it knows. */
    synchronized void end(Closure.Cause cause, String message) {
        if (!ended) {
            ended = true;
            listener.closed(new Closure(cause, message));
        }
    }

    private synchronized void deliver(WebSocket socket, Notice notice) {
        if (notice instanceof Notice.Hello hello && hello.version() != Protocol.VERSION) {
            cut(socket, Closure.Cause.INCOMPATIBLE, english("lobby.said.version", hello.version(), Protocol.VERSION));
        } else if (!ended) {
            listener.received(notice);
        }
    }

    private void watch(WebSocket socket) {
        long nanosLeft = heardNanos + silence.toNanos() - System.nanoTime();
        if (nanosLeft <= 0) {
            cut(socket, Closure.Cause.LOST, english("lobby.said.silent"));
        } else if (!socket.isInputClosed()) {
            CompletableFuture.delayedExecutor(nanosLeft, TimeUnit.NANOSECONDS).execute(() -> watch(socket));
        }
    }

    /** Ends the connection for both sides, without a goodbye. */
    void cut(WebSocket socket, Closure.Cause cause, String message) {
        end(cause, message);
        socket.abort();
    }
}
