package org.gemcade.online.client.lobby;

import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Request;
import org.jspecify.annotations.Nullable;

/** What a player has come for: to invite friends, or to follow an invitation. It is carried out once they are signed in. */
public final class Errand {
    private final ClientSession session;
    private @Nullable Request request;
    private Notice.@Nullable RoomDetails room;
    private boolean isInLobby;
    private boolean isSent;

    public Errand(ClientSession session) {
        this.session = session;
        session.on(Notice.InLobby.class, arrival -> {
            isInLobby = true;
            room = null;
            proceed();
        });
        session.on(Notice.RoomDetails.class, this::arrive);
        session.on(Notice.InRoom.class, this::sitDown);
        session.on(Notice.Hello.class, hello -> beNowhere());
        session.on(Notice.SignedOut.class, nobody -> beNowhere());
        session.on(Notice.Refused.class, refusal -> isSent = false);
    }

    private void beNowhere() {
        isInLobby = false;
        room = null;
    }

    /** Makes a private room. */
    public void invite() {
        request = new Request.CreatePrivateRoom();
        proceed();
    }

    /** Enters the room that an invitation's code opens. */
    public void join(String code) {
        request = new Request.AcceptInvitation(code, false);
        if (room == null) {
            proceed();
        } else {
            arrive(room);
        }
    }

    /** Forgets it. */
    public void cancel() {
        request = null;
        isSent = false;
    }

    private void proceed() {
        if (request != null && isInLobby) {
            session.send(request);
            request = null;
            isSent = true;
        }
    }

    /** A player who comes back to a seat keeps it, unless they have followed a link to another room. */
    private void arrive(Notice.RoomDetails details) {
        isInLobby = false;
        room = details;
        if (request instanceof Request.AcceptInvitation accepting
                && !accepting.code().equals(details.code())) {
            session.send(new Request.LeaveRoom(), twice -> {});
        } else {
            request = null;
        }
    }

    private void sitDown(Notice.InRoom seats) {
        if (isSent && seats.members().stream().anyMatch(member -> session.isOwn(member.player()))) {
            session.send(new Request.SetReady(true));
        }
        isSent = false;
    }
}
