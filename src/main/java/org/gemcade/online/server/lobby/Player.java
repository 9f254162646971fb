package org.gemcade.online.server.lobby;

import java.util.Collection;
import java.util.List;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.protocol.Request;
import org.gemcade.online.server.guard.Refusal;
import org.gemcade.online.server.store.Identity;
import org.jspecify.annotations.Nullable;

/** Someone who is signed in, or who has dropped out and still holds a seat. */
public final class Player {
    private final Identity identity;
    private int score;
    private @Nullable Peer peer;
    private @Nullable Room room;

    Player(Identity identity) {
        this.identity = identity;
        score = identity.score();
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
            throw new Refusal(Problem.NOT_NOW, "You are not in a room.");
        }
        return room;
    }

    /** Takes a step in the player's race. A move that comes after the race is over is dropped. */
    public void move(Request.Move move) {
        if (room != null) {
            room.move(this, move);
        }
    }

    String name() {
        return identity.name();
    }

    Notice.Member asMember(boolean ready) {
        return new Notice.Member(id(), name(), identity.guest(), score, ready, isConnected());
    }

    void setScore(int score) {
        this.score = score;
    }

    boolean isSeated() {
        return room != null;
    }

    void setRoom(@Nullable Room room) {
        this.room = room;
    }

    boolean isConnected() {
        return peer != null;
    }

    void connect(Peer next) {
        if (peer != null && !peer.equals(next)) {
            peer.replace();
        }
        peer = next;
    }

    void disconnect() {
        peer = null;
    }
}
