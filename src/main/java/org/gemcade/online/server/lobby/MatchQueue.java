package org.gemcade.online.server.lobby;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Protocol;

/** The players who wait for a match, in the order of their coming. */
final class MatchQueue {
    private final List<Player> waiting = new ArrayList<>();

    /** Adds a player. If that makes four, it returns them and is empty again. */
    Optional<List<Player>> join(Player player) {
        if (!waiting.contains(player)) {
            waiting.add(player);
        }
        if (waiting.size() < Protocol.SEATS) {
            announce();
            return Optional.empty();
        }
        List<Player> match = List.copyOf(waiting);
        waiting.clear();
        return Optional.of(match);
    }

    void leave(Player player) {
        if (waiting.remove(player)) {
            announce();
        }
    }

    private void announce() {
        Player.tellAll(waiting, new Notice.InQueue(waiting.size()));
    }
}
