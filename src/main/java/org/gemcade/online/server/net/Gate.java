package org.gemcade.online.server.net;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.server.guard.Origin;

/** Counts the open connections, and turns away those past a limit. */
public final class Gate {
    /** Enough for a class behind one router. This machine is exempt, for simulated players. */
    static final int MAX_PER_ORIGIN = 32;

    private final int maxConnections;
    private final String hello;
    private final Set<PlayerSocket> sockets = new HashSet<>();
    private final Map<Origin, Integer> perOrigin = new HashMap<>();

    /** Creates a gate that greets everyone whom it lets in. */
    public Gate(int maxConnections, Notice.Hello hello) {
        this.maxConnections = maxConnections;
        this.hello = Protocol.write(hello);
    }

    void admit(PlayerSocket socket) {
        objectionTo(socket)
                .ifPresentOrElse(
                        reason -> socket.dismiss(StatusCode.TRY_AGAIN_LATER, reason), () -> socket.send(hello));
    }

    private synchronized Optional<String> objectionTo(PlayerSocket socket) {
        Origin origin = socket.origin();
        if (sockets.size() >= maxConnections) {
            return Optional.of("The server is full.");
        }
        if (!origin.isThisMachine() && perOrigin.getOrDefault(origin, 0) >= MAX_PER_ORIGIN) {
            return Optional.of("There are too many connections from your network.");
        }
        sockets.add(socket);
        perOrigin.merge(origin, 1, Integer::sum);
        return Optional.empty();
    }

    synchronized void release(PlayerSocket socket) {
        if (sockets.remove(socket)) {
            perOrigin.computeIfPresent(socket.origin(), (origin, count) -> count == 1 ? null : count - 1);
        }
    }

    synchronized List<PlayerSocket> open() {
        return List.copyOf(sockets);
    }

    int maxConnections() {
        return maxConnections;
    }
}
