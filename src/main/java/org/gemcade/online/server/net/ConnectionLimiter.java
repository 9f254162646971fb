package org.gemcade.online.server.net;

import static org.gemcade.online.protocol.Sentences.english;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.server.guard.Limits;
import org.gemcade.online.server.guard.Origin;

/** Counts the open connections, and turns away those past a limit. This machine has no share, for simulated players. */
public final class ConnectionLimiter {
    private static final String SUPPORTS = Protocol.write(new Notice.Supports(Protocol.REVISION));

    private final Limits limits;
    private final String hello;
    private final Set<Link> links = new HashSet<>();
    private final Map<Origin, Integer> perOrigin = new HashMap<>();
    private boolean closed;

    /** Creates a limiter that greets everyone whom it lets in. */
    public ConnectionLimiter(Limits limits, Notice.Hello hello) {
        this.limits = limits;
        this.hello = Protocol.write(hello);
    }

    void admit(Link link) {
        objectionTo(link).ifPresentOrElse(reason -> link.dismiss(StatusCode.TRY_AGAIN_LATER, reason), () -> {
            link.send(hello);
            link.send(SUPPORTS);
        });
    }

    private synchronized Optional<String> objectionTo(Link link) {
        Origin origin = link.origin();
        if (closed) {
            return Optional.of(english("lobby.said.stopping"));
        }
        if (links.size() >= limits.connections()) {
            return Optional.of(english("lobby.said.serverFull"));
        }
        if (!origin.isThisMachine() && perOrigin.getOrDefault(origin, 0) >= limits.perOrigin()) {
            return Optional.of(english("lobby.said.networkFull"));
        }
        links.add(link);
        perOrigin.merge(origin, 1, Integer::sum);
        return Optional.empty();
    }

    synchronized void release(Link link) {
        if (links.remove(link)) {
            perOrigin.computeIfPresent(link.origin(), (origin, count) -> count == 1 ? null : count - 1);
        }
    }

    synchronized List<Link> open() {
        return List.copyOf(links);
    }

    /** Returns how many connections are open. */
    public synchronized int count() {
        return links.size();
    }

    /** Lets nobody else in. */
    public synchronized void close() {
        closed = true;
    }

    public synchronized boolean isOpen() {
        return !closed;
    }

    Limits limits() {
        return limits;
    }
}
