package org.gemcade.online.server.lobby;

import static org.gemcade.online.protocol.Sentences.english;

import java.time.Duration;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.server.guard.Refusal;

/** The players who wait for a match, in the order of their coming. Nobody gets bots without having asked for them. */
final class MatchQueue {
    private static final Duration WAIT_FOR_OFFER = Duration.ofSeconds(5);

    /** How long the first to accept bots waits for the others, so that friends who queued together race together. */
    private static final Duration WAIT_FOR_ANSWERS = Duration.ofSeconds(5);

    /** With the time at which each came. */
    private final Map<Player, Long> waiting = new LinkedHashMap<>();

    private final Set<Player> offered = new HashSet<>();

    /** With the time at which each accepted. */
    private final Map<Player, Long> accepted = new LinkedHashMap<>();

    /** Adds a player. If that makes four, it returns them and is empty again. */
    Optional<List<Player>> join(Player player, long nowNanos) {
        waiting.putIfAbsent(player, nowNanos);
        if (waiting.size() < Protocol.SEATS) {
            announce();
            return Optional.empty();
        }
        return Optional.of(remove(waiting.keySet()));
    }

    void leave(Player player) {
        if (waiting.containsKey(player)) {
            remove(List.of(player));
        }
    }

    List<Player> waiting() {
        return List.copyOf(waiting.keySet());
    }

    void acceptBots(Player player, long nowNanos) {
        if (!offered.contains(player)) {
            throw new Refusal(Problem.NOT_NOW, english("lobby.said.botsLater"));
        }
        if (accepted.putIfAbsent(player, nowNanos) == null) {
            offerTo(offered);
        }
    }

    /** Offers bots where it is time, and takes out those who are to race them now. */
    Optional<List<Player>> tick(long nowNanos) {
        waiting.forEach((player, since) -> {
            if ((!accepted.isEmpty() || nowNanos - since >= WAIT_FOR_OFFER.toNanos()) && offered.add(player)) {
                offerTo(List.of(player));
            }
        });
        boolean due = accepted.values().stream()
                .anyMatch(since -> accepted.size() == waiting.size() || nowNanos - since >= WAIT_FOR_ANSWERS.toNanos());
        return due ? Optional.of(remove(accepted.keySet())) : Optional.empty();
    }

    private List<Player> remove(Collection<Player> players) {
        List<Player> gone = List.copyOf(players);
        waiting.keySet().removeAll(gone);
        offered.removeAll(gone);
        announce();
        if (accepted.keySet().removeAll(gone)) {
            offerTo(offered);
        }
        return gone;
    }

    private void offerTo(Collection<Player> players) {
        Player.tellAll(players, new Notice.BotsOffered(accepted.size()));
    }

    private void announce() {
        Player.tellAll(waiting.keySet(), new Notice.InQueue(waiting.size()));
    }
}
