package org.gemcade.online.server.net;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.server.ConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.Invocable;
import org.eclipse.jetty.util.thread.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * Reads on the thread that selects. Jetty takes every WebSocket listener to block, and so wakes another thread for each
 * message, which costs more than the move does. Nothing here blocks; a TLS handshake, though, would take too long.
 */
final class PlainConnector extends ServerConnector {
    PlainConnector(Server server, ConnectionFactory http) {
        super(server, http);
    }

    @Override
    protected SocketChannelEndPoint newEndPoint(SocketChannel channel, ManagedSelector selector, SelectionKey key) {
        SocketChannelEndPoint endPoint = new TakingTurns(channel, selector, key, getScheduler());
        endPoint.setIdleTimeout(getIdleTimeout());
        return endPoint;
    }

    /** Reads once each time it is selected, so that a client who sends without pause cannot keep the thread. */
    private static final class TakingTurns extends SocketChannelEndPoint {
        private volatile boolean hadItsTurn;

        TakingTurns(SocketChannel channel, ManagedSelector selector, SelectionKey key, Scheduler scheduler) {
            super(channel, selector, key, scheduler);
        }

        @Override
        public @Nullable Runnable onSelected() {
            hadItsTurn = false;
            Runnable task = super.onSelected();
            return task == null ? null : Invocable.from(Invocable.InvocationType.NON_BLOCKING, task);
        }

        @Override
        public int fill(ByteBuffer buffer) throws IOException {
            if (hadItsTurn) {
                return 0;
            }
            int read = super.fill(buffer);
            hadItsTurn = read > 0;
            return read;
        }
    }
}
