package org.gemcade.online.server.cluster;

import static org.gemcade.online.protocol.Sentences.english;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.protocol.Request;
import org.gemcade.online.server.guard.Refusal;
import org.gemcade.online.server.guard.Secrets;
import org.gemcade.online.server.guard.TextRules;
import org.gemcade.online.server.lobby.Peer;
import org.gemcade.online.server.lobby.RoomNumbers;
import org.gemcade.online.server.lobby.Venue;
import org.gemcade.online.server.store.Identity;

/** A connection on this node, and the host that has its player. It does one thing at a time, in the order asked. */
final class Visit implements Venue.Stay {
    private static final String RACE_LOST = english("lobby.said.raceLost");
    private static final String CUT_OFF = english("lobby.said.cutOff");
    private static final String ROOM_LOST = english("lobby.said.roomLost");
    private static final String ROOM_AWAY = english("lobby.said.roomAway");
    private static final String IN_ROOM = "{\"type\":\"" + Notice.InRoom.class.getSimpleName();
    private static final String IN_LOBBY = Protocol.write(new Notice.InLobby());

    /** What all the visits of one edge share. Those with a host are kept under their numbers, which change with it. */
    record Edge(
            int node,
            Directory directory,
            Post post,
            Executor lobbyThread,
            Map<Long, Visit> visits,
            Map<Peer, Visit> byPeer) {}

    private final Edge edge;
    private final Peer peer;
    private Identity identity;
    private long number;
    private int host = RoomNumbers.ONLY_NODE;
    private boolean isInRoom;
    private boolean isRacing;
    private boolean isEnded;
    private boolean isUnclaimed;
    private CompletableFuture<?> work = CompletableFuture.completedFuture(true);
    private CompletableFuture<Letter> answer = new CompletableFuture<>();

    Visit(Edge edge, Identity identity, Peer peer) {
        this.edge = edge;
        this.identity = identity;
        this.peer = peer;
    }

    /** Goes to the node that has the player already, or else stays here. */
    void begin() {
        edge.byPeer().put(peer, this);
        var unused = inTurn(() -> claim(playerKey(), edge.node(), false).thenCompose(claim -> {
            isRacing = claim.wasRacing();
            List<Notice> losses = claim.holder() == claim.formerHolder() ? List.of() : losses();
            return enter(claim.holder(), false).thenRun(() -> tellAll(losses));
        }));
    }

    @Override
    public CompletableFuture<?> grant(Request request) {
        return inTurn(() ->
                ensurePlace().thenCompose(placed -> placeFor(request)).thenCompose(at -> ask(request, at, false)));
    }

    /** New rooms are made on the player's own node, which spreads them as the balancer spreads the players. */
    private CompletableFuture<Integer> placeFor(Request request) {
        if (request instanceof Request.JoinRoom join) {
            return ifAlive(RoomNumbers.nodeOf(join.room()));
        }
        if (request instanceof Request.WatchRoom watch) {
            return ifAlive(RoomNumbers.nodeOf(watch.room()));
        }
        if (request instanceof Request.AcceptInvitation accept) {
            return ifAlive(RoomNumbers.nodeOf(accept.code()));
        }
        if (request instanceof Request.CreateRoom create) {
            // Whichever node holds the name is the one to know whether it is still taken.
            String key = Directory.ROOM_NAME + TextRules.key(TextRules.roomName(create.name()));
            return claim(key, edge.node(), false).thenApply(Directory.Claim::holder);
        }
        boolean isNew = request instanceof Request.CreatePrivateRoom || request instanceof Request.JoinQueue;
        return CompletableFuture.completedFuture(isNew ? edge.node() : host);
    }

    private CompletableFuture<Integer> ifAlive(int node) {
        return node == edge.node()
                ? CompletableFuture.completedFuture(node)
                : edge.directory()
                        .isAlive(node)
                        .handleAsync(
                                (alive, away) -> {
                                    if (away != null) {
                                        throw new Refusal(Problem.UNAVAILABLE, ROOM_AWAY);
                                    }
                                    return alive ? node : host;
                                },
                                edge.lobbyThread());
    }

    /** While Valkey is away, everything is this node's. */
    private CompletableFuture<Directory.Claim> claim(String key, int node, boolean insist) {
        return edge.directory()
                .claim(key, node, insist)
                .handleAsync(
                        (claim, away) -> {
                            isUnclaimed |= away != null && key.equals(playerKey());
                            return away == null ? claim : new Directory.Claim(edge.node(), edge.node(), false);
                        },
                        edge.lobbyThread());
    }

    /** Tells Valkey of a player who came here while it was away, as it may still name their former host. */
    void claimAgain() {
        if (isUnclaimed) {
            isUnclaimed = false;
            var unused = claim(playerKey(), edge.node(), true);
        }
    }

    private CompletableFuture<Letter> ask(Request request, int at, boolean ifQueued) {
        return exchange(new Letter.Ask(number, Protocol.write(request), at, ifQueued))
                .thenCompose(reply -> {
                    if (!(reply instanceof Letter.Released released)) {
                        return CompletableFuture.completedFuture(reply);
                    }
                    identity = released.identity();
                    return moveTo(at, true)
                            .thenCompose(entered -> ask(request, host, false))
                            .whenComplete((granted, failure) -> {
                                if (failure != null && released.wasQueued()) {
                                    tell(IN_LOBBY);
                                }
                            });
                });
    }

    private CompletableFuture<Letter> moveTo(int node, boolean quietly) {
        forget();
        return claim(playerKey(), node, true).thenCompose(claim -> enter(claim.holder(), quietly));
    }

    private CompletableFuture<Letter> enter(int node, boolean quietly) {
        number = Secrets.id();
        host = node;
        edge.visits().put(number, this);
        return exchange(new Letter.Enter(number, edge.node(), identity, peer.origin(), peer.site(), quietly));
    }

    private CompletableFuture<Letter> exchange(Letter.ToHost letter) {
        if (!isPlaced()) {
            return CompletableFuture.failedFuture(new Refusal(Problem.UNAVAILABLE, ROOM_LOST));
        }
        CompletableFuture<Letter> awaited = new CompletableFuture<>();
        answer = awaited;
        edge.post().send(host, letter);
        return awaited;
    }

    @Override
    public void move(Request.Move move) {
        if (isPlaced()) {
            edge.post().send(host, new Letter.Move(number, move.seq(), move.direction()));
        }
    }

    @Override
    public void end(boolean forGood) {
        edge.byPeer().remove(peer, this);
        isEnded = true;
        var unused = inTurn(() -> {
            if (isPlaced()) {
                edge.post().send(host, new Letter.End(number, forGood));
            }
            forget();
            return CompletableFuture.completedFuture(true);
        });
    }

    void receive(Letter.ToEdge letter) {
        if (letter instanceof Letter.Tell told) {
            tell(told.notice());
        } else if (letter instanceof Letter.Refused refused) {
            answer.completeExceptionally(new Refusal(refused.problem(), refused.message()));
        } else if (letter instanceof Letter.Requeue requeue) {
            var unused = inTurn(() -> ask(new Request.JoinQueue(), requeue.at(), true));
        } else if (letter instanceof Letter.Replaced) {
            forget();
            if (edge.byPeer().remove(peer, this)) {
                isEnded = true;
                peer.replace();
            }
            answer.completeExceptionally(new Refusal(Problem.NOT_NOW, english("lobby.said.replaced")));
        } else if (letter instanceof Letter.Lost) {
            comeHome();
        } else {
            answer.complete(letter);
        }
    }

    /** Gives up on a host that is out of reach, and takes the player into this node's lobby. */
    void abandonHost() {
        edge.post().send(host, new Letter.Abandon(number));
        comeHome();
    }

    private void comeHome() {
        forget();
        answer.completeExceptionally(new Refusal(Problem.UNAVAILABLE, ROOM_LOST));
        var unused = inTurn(this::ensurePlace);
    }

    private CompletableFuture<?> ensurePlace() {
        if (isPlaced() || isEnded) {
            return CompletableFuture.completedFuture(true);
        }
        List<Notice> losses = losses();
        return moveTo(edge.node(), false).thenRun(() -> tellAll(losses));
    }

    /** Returns what to say once the player is back in a lobby, where a client would clear anything said before. */
    private List<Notice> losses() {
        if (isRacing) {
            String why = edge.directory().isReachable() ? RACE_LOST : CUT_OFF;
            return List.of(new Notice.Refused(Notice.RaceResult.class.getSimpleName(), Problem.UNAVAILABLE, why));
        }
        return isInRoom ? List.of(new Notice.SentOut(ROOM_LOST)) : List.of();
    }

    private void tellAll(List<Notice> notices) {
        notices.forEach(notice -> tell(Protocol.write(notice)));
    }

    private void tell(String json) {
        if (json.startsWith(IN_ROOM) || json.equals(IN_LOBBY)) {
            isInRoom = !json.equals(IN_LOBBY);
            isRacing = json.contains("\"racing\":true");
        }
        if (!isEnded) {
            peer.send(json);
        }
    }

    private CompletableFuture<?> inTurn(Supplier<CompletableFuture<?>> next) {
        CompletableFuture<Object> turn = new CompletableFuture<>();
        CompletableFuture<?> before = work;
        work = turn;
        var unused = before.handle((done, failure) -> true)
                .thenCompose(ready -> next.get())
                .whenComplete((done, failure) -> {
                    if (failure == null) {
                        turn.complete(true);
                    } else {
                        turn.completeExceptionally(failure);
                    }
                });
        return turn;
    }

    private void forget() {
        edge.visits().remove(number);
    }

    private boolean isPlaced() {
        return edge.visits().containsKey(number);
    }

    private String playerKey() {
        return Directory.PLAYER + identity.id();
    }

    int host() {
        return host;
    }

    boolean isRacing() {
        return isRacing;
    }
}
