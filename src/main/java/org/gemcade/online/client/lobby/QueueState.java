package org.gemcade.online.client.lobby;

import java.util.List;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.protocol.Request;

/** The player's place in the queue for a quick match. */
public final class QueueState {
    private final ClientSession session;
    private int waiting;
    private boolean botsOffered;
    private boolean botsAccepted;

    /** {@code changed} runs after every change. */
    public QueueState(ClientSession session, Runnable changed) {
        this.session = session;
        session.on(Notice.InLobby.class, arrival -> {
            waiting = 0;
            botsOffered = false;
            botsAccepted = false;
            changed.run();
        });
        session.on(Notice.InQueue.class, queue -> {
            waiting = queue.waiting();
            changed.run();
        });
        session.on(Notice.BotsOffered.class, offer -> {
            botsOffered = true;
            // A queue that has moved to another node knows of no acceptance.
            botsAccepted &= offer.accepted() > 0;
            changed.run();
        });
    }

    /** Returns how many wait, or 0 if the player does not. */
    public int waiting() {
        return waiting;
    }

    public String status() {
        if (waiting == 0) {
            return session.say("lobby.queue.about");
        }
        String key = botsAccepted
                ? "lobby.queue.botsComing"
                : botsOffered ? "lobby.queue.botsOffered" : "lobby.queue.waiting";
        return session.say(key, waiting, Protocol.SEATS);
    }

    public List<Offer> offers() {
        if (waiting == 0) {
            return List.of(session.offer(session.say("lobby.queue.join"), false, new Request.JoinQueue()));
        }
        Offer leave = session.offer(session.say("lobby.queue.leave"), false, new Request.LeaveQueue());
        Offer bots = new Offer(
                session.say("lobby.queue.bots"),
                true,
                () -> botsAccepted = session.send(new Request.RaceBots(), late -> botsAccepted = false));
        return botsOffered && !botsAccepted ? List.of(bots, leave) : List.of(leave);
    }
}
