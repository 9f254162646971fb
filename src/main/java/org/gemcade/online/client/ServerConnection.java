package org.gemcade.online.client;

import static org.gemcade.online.protocol.Sentences.english;

import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLException;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.protocol.Request;

/**
 * One connection to a maze server. No method blocks, and any thread may call them. To reconnect, open another and send
 * {@link Request.Resume} with the token from {@link Notice.SignedIn}.
 */
public final class ServerConnection implements AutoCloseable {
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);
    private static final Duration GOODBYE_TIMEOUT = Duration.ofSeconds(2);
    private static final Duration LAST_WORDS = Duration.ofMillis(250);

    private final Receiver receiver;
    private final CompletableFuture<WebSocket> opened;

    /** The JDK refuses a send while another is under way, so each waits for the one before. */
    private CompletableFuture<WebSocket> lastSend;

    ServerConnection(HttpClient http, ServerAddress address, ServerListener listener, Duration silence) {
        receiver = new Receiver(listener, silence);
        opened = http.newWebSocketBuilder()
                .connectTimeout(CONNECT_TIMEOUT)
                .buildAsync(address.uri(), receiver)
                .whenCompleteAsync((socket, failure) -> {
                    if (failure != null) {
                        receiver.end(Closure.Cause.UNREACHABLE, unreachable(address, failure));
                    }
                });
        lastSend = opened;
    }

    /** Starts to connect. Requests may be sent at once; a failure reaches {@link ServerListener#closed}. */
    public static ServerConnection open(ServerAddress address, ServerListener listener) {
        return open(HttpClient.newHttpClient(), address, listener);
    }

    /** Starts to connect through a given client, to share its threads or to choose the certificates it trusts. */
    public static ServerConnection open(HttpClient http, ServerAddress address, ServerListener listener) {
        return new ServerConnection(http, address, listener, Protocol.SILENCE);
    }

    /** Queues a request. One that cannot be sent ends the connection; after the end, it does nothing. */
    public synchronized void send(Request request) {
        String text = Protocol.write(request);
        lastSend = lastSend.thenCompose(socket -> socket.sendText(text, true).whenComplete((sent, failure) -> {
            if (failure != null) {
                cutSoon(socket);
            }
        }));
    }

    /** Not at once: the caller may hold a lock that the listener needs, and a server's goodbye may be waiting to be read. */
    private void cutSoon(WebSocket socket) {
        CompletableFuture.delayedExecutor(LAST_WORDS.toMillis(), TimeUnit.MILLISECONDS)
                .execute(() -> receiver.cut(socket, Closure.Cause.LOST, english("lobby.said.unsent")));
    }

    /** Sends what is queued and says goodbye, which gives up the player's seat at once. The token stays good. */
    @Override
    public void close() {
        var unused = leave();
    }

    /** Closes, for a program that is about to exit: the result completes once the goodbye is sent or given up. */
    public CompletableFuture<Boolean> leave() {
        receiver.end(Closure.Cause.LEFT, english("lobby.said.left"));
        CompletableFuture.delayedExecutor(GOODBYE_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)
                .execute(this::drop);
        synchronized (this) {
            lastSend = lastSend.thenCompose(socket -> socket.sendClose(WebSocket.NORMAL_CLOSURE, ""));
            return lastSend.handle((socket, failure) -> failure == null)
                    .completeOnTimeout(false, GOODBYE_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    /** Cuts the connection without a goodbye, as a failing network does. The server keeps the seat for a while. */
    public void drop() {
        receiver.end(Closure.Cause.LEFT, english("lobby.said.left"));
        var unused = opened.thenAccept(WebSocket::abort);
    }

    private static String unreachable(ServerAddress address, Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SSLException) {
                return english("lobby.said.untrusted", address);
            }
            if (cause instanceof WebSocketHandshakeException) {
                return english("lobby.said.foreign", address);
            }
        }
        return english("lobby.said.unreachable", address);
    }
}
