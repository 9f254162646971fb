package org.gemcade.online.server.lobby;

import static org.gemcade.online.protocol.Sentences.english;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.gemcade.games.maze.rules.Placing;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.protocol.Request;
import org.gemcade.online.server.guard.Origin;
import org.gemcade.online.server.guard.Refusal;
import org.gemcade.online.server.guard.Secrets;
import org.gemcade.online.server.store.Identity;
import org.jspecify.annotations.Nullable;

/** Someone who is signed in, or who has dropped out and still holds a seat, or a bot. */
public final class Player {
    private final Identity identity;
    private final boolean bot;
    private final long arrivedNanos;
    private int score;
    private @Nullable Origin origin;
    private @Nullable Peer peer;
    private @Nullable Room room;

    Player(Identity identity, long nowNanos) {
        this(identity, false, nowNanos);
    }

    private Player(Identity identity, boolean bot, long nowNanos) {
        this.identity = identity;
        this.bot = bot;
        arrivedNanos = nowNanos;
        score = identity.score();
    }

    static Player bot(String name) {
        return new Player(new Identity(Secrets.id(), name, true, Placing.STARTING_SCORE), true, 0);
    }

    /** Sends one notice to many, written once. */
    static void tellAll(Collection<Player> players, Notice notice) {
        String json = Protocol.write(notice);
        for (Player player : players) {
            if (player.peer != null) {
                player.peer.send(json);
            }
        }
    }

    void tell(Notice notice) {
        tellAll(List.of(this), notice);
    }

    /** Returns the player's number. */
    public long id() {
        return identity.id();
    }

    /** Returns the player's room, or throws a {@link Refusal}. */
    public Room room() {
        if (room == null) {
            throw new Refusal(Problem.NOT_NOW, english("lobby.said.noRoom"));
        }
        return room;
    }

    /** Takes a step in the player's race. A move that comes after the race is over is dropped. */
    void move(Request.Move move) {
        if (room != null) {
            room.move(this, move);
        }
    }

    String name() {
        return identity.name();
    }

    Notice.Member asMember(boolean ready) {
        return new Notice.Member(id(), name(), identity.guest(), score, ready, bot || peer != null);
    }

    boolean isBot() {
        return bot;
    }

    /** Tells whether this is a guest who came after some time, from the same network as another player. */
    boolean mayBeNewNameOf(Player other, long sinceNanos) {
        return identity.guest() && arrivedNanos - sinceNanos >= 0 && Objects.equals(origin, other.origin);
    }

    int score() {
        return score;
    }

    void setScore(int score) {
        this.score = score;
    }

    /** Returns who this is, with the latest score. */
    public Identity identity() {
        return new Identity(id(), name(), identity.guest(), score);
    }

    public boolean isConnected() {
        return peer != null;
    }

    public boolean isRacing() {
        return isSeated() && room().isRacing();
    }

    /** Ends any connection, as the player has signed in elsewhere. */
    void supersede() {
        if (peer != null) {
            peer.replace();
        }
    }

    public boolean isInRoom() {
        return room != null;
    }

    boolean isSeated() {
        return room != null && room.seats(this);
    }

    void setRoom(@Nullable Room room) {
        this.room = room;
    }

    void connect(Peer next) {
        if (peer != null && !peer.equals(next)) {
            peer.replace();
        }
        peer = next;
        origin = next.origin();
    }

    void disconnect() {
        peer = null;
    }
}
