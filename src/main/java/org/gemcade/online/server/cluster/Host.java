package org.gemcade.online.server.cluster;

import static org.gemcade.online.protocol.Sentences.english;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.protocol.Request;
import org.gemcade.online.server.guard.Origin;
import org.gemcade.online.server.guard.Refusal;
import org.gemcade.online.server.lobby.LocalVenue;
import org.gemcade.online.server.lobby.Peer;
import org.gemcade.online.server.lobby.Player;

/** This node as a host: the visits whose players are in its lobby, from whichever edge. */
final class Host {
    private static final String CUT_OFF = english("lobby.said.racerCutOff");

    private record Guest(int edge, LocalVenue.LocalStay stay) {}

    private final int node;
    private final LocalVenue local;
    private final Post post;
    private final Map<Long, Guest> guests = new HashMap<>();

    Host(int node, LocalVenue local, Post post) {
        this.node = node;
        this.local = local;
        this.post = post;
    }

    void receive(Letter.ToHost letter) {
        Guest guest = guests.get(letter.visit());
        if (letter instanceof Letter.Enter enter) {
            Peer peer = new RelayedPeer(enter);
            guests.put(
                    enter.visit(),
                    new Guest(
                            enter.edge(),
                            enter.quietly()
                                    ? local.enterQuietly(enter.identity(), peer)
                                    : local.enter(enter.identity(), peer)));
            post.send(enter.edge(), new Letter.Granted(enter.visit()));
        } else if (guest == null) {
            // Its edge has been told why.
            return;
        } else if (letter instanceof Letter.Move move) {
            guest.stay().move(new Request.Move(move.seq(), move.direction()));
        } else if (letter instanceof Letter.Ask ask) {
            answer(guest, ask);
        } else if (letter instanceof Letter.End end) {
            guests.remove(end.visit());
            guest.stay().end(end.forGood());
        } else {
            abandon(letter.visit(), guest);
        }
    }

    private void answer(Guest guest, Letter.Ask ask) {
        Player player = guest.stay().player();
        boolean isQueued = local.lobby().queued().contains(player);
        if (ask.ifQueued() && !isQueued) {
            post.send(guest.edge(), new Letter.Granted(ask.visit()));
        } else if (ask.at() != node && !player.isInRoom()) {
            guests.remove(ask.visit());
            guest.stay().end(true);
            post.send(guest.edge(), new Letter.Released(ask.visit(), player.identity(), isQueued));
        } else {
            Request request = Protocol.readRequest(ask.request()).orElseThrow();
            String type = request.getClass().getSimpleName();
            var unused = guest.stay().grant(request).whenComplete((granted, failure) -> {
                Notice.Refused refused =
                        failure == null ? null : Refusal.of(type, failure).answerTo(type);
                post.send(
                        guest.edge(),
                        refused == null
                                ? new Letter.Granted(ask.visit())
                                : new Letter.Refused(ask.visit(), refused.problem(), refused.message()));
            });
        }
    }

    /** Has those who wait here go to the node that gathers the queue. */
    void handOverQueue(int gatherer) {
        List<Player> queued = local.lobby().queued();
        if (!queued.isEmpty()) {
            each(
                    guest -> queued.contains(guest.stay().player()),
                    (visit, guest) -> post.send(guest.edge(), new Letter.Requeue(visit, gatherer)));
        }
    }

    /** Treats the players of edges that are gone as having dropped out: they can resume on another. */
    void dropEdges(IntPredicate isGone) {
        each(guest -> isGone.test(guest.edge()), (visit, guest) -> {
            guests.remove(visit);
            guest.stay().end(false);
            post.send(guest.edge(), new Letter.Lost(visit));
        });
    }

    /** Gives up on the players of edges whose letters may have gone missing. */
    void abandonEdges(IntPredicate isCutOff) {
        each(guest -> isCutOff.test(guest.edge()), (visit, guest) -> {
            abandon(visit, guest);
            post.send(guest.edge(), new Letter.Lost(visit));
        });
    }

    private void abandon(long visit, Guest guest) {
        guests.remove(visit);
        local.lobby().cancelRace(guest.stay().player(), CUT_OFF);
        guest.stay().end(true);
    }

    /** Goes over a copy, since a letter within this node is answered at once. */
    private void each(Predicate<Guest> wanted, BiConsumer<Long, Guest> action) {
        guests.entrySet().stream()
                .filter(entry -> wanted.test(entry.getValue()))
                .map(Map.Entry::copyOf)
                .toList()
                .forEach(entry -> action.accept(entry.getKey(), entry.getValue()));
    }

    private final class RelayedPeer implements Peer {
        private final Letter.Enter entered;

        RelayedPeer(Letter.Enter entered) {
            this.entered = entered;
        }

        @Override
        public void send(String json) {
            post.send(entered.edge(), new Letter.Tell(entered.visit(), json));
        }

        @Override
        public Origin origin() {
            return entered.origin();
        }

        @Override
        public String site() {
            return entered.site();
        }

        @Override
        public void replace() {
            guests.remove(entered.visit());
            post.send(entered.edge(), new Letter.Replaced(entered.visit()));
        }
    }
}
