package org.gemcade.app.lobby.session;

import static org.gemcade.online.protocol.Sentences.english;

import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import javax.swing.SwingUtilities;
import org.gemcade.online.client.Closure;
import org.gemcade.online.client.ServerAddress;
import org.gemcade.online.client.ServerConnection;
import org.gemcade.online.client.ServerListener;
import org.gemcade.online.client.lobby.Server;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.protocol.Request;

/** A server at an address, whose connections speak to the event thread. */
public final class RemoteServer implements Server {
    private static final int IDLE_MILLIS = 500;

    /** Opening a connection and writing the first messages load libraries, which is too slow for the event thread. */
    private final Executor thread =
            new ThreadPoolExecutor(0, 1, IDLE_MILLIS, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>());

    private final ServerAddress address;
    private final BiFunction<ServerAddress, ServerListener, ServerConnection> dialler;

    public RemoteServer(ServerAddress address, BiFunction<ServerAddress, ServerListener, ServerConnection> dialler) {
        this.address = address;
        this.dialler = dialler;
    }

    @Override
    public Line dial(ServerListener listener) {
        return new RemoteLine(listener);
    }

    @Override
    public String host() {
        return address.host();
    }

    @Override
    public boolean exposesPasswords() {
        return address.exposesPasswords();
    }

    @Override
    public String toString() {
        return address.toString();
    }

    private final class RemoteLine implements Line, ServerListener {
        private final ServerListener listener;
        private final CompletableFuture<ServerConnection> connection;

        RemoteLine(ServerListener listener) {
            this.listener = listener;
            connection = CompletableFuture.supplyAsync(() -> dialler.apply(address, this), thread);
        }

        /** A server drops whoever sends too much at once, which is no fit answer to a long paste. */
        @Override
        public void send(Request request) {
            thread.execute(() -> {
                if (Protocol.write(request).getBytes(StandardCharsets.UTF_8).length > Protocol.MAX_REQUEST_BYTES) {
                    received(new Notice.Refused(
                            request.getClass().getSimpleName(), Problem.INVALID, english("lobby.said.tooLong")));
                } else {
                    connection.join().send(request);
                }
            });
        }

        @Override
        public void close() {
            thread.execute(() -> connection.join().close());
        }

        @Override
        public void received(Notice notice) {
            SwingUtilities.invokeLater(() -> listener.received(notice));
        }

        @Override
        public void closed(Closure closure) {
            SwingUtilities.invokeLater(() -> listener.closed(closure));
        }
    }
}
