package org.gemcade.online.client.bots;

import java.util.ArrayList;
import java.util.List;
import org.gemcade.online.protocol.Request;

/** Two or three simulated players who are too few for the queue, and so meet in a room of their own. */
final class Party {
    private final int size;
    private final List<SimulatedPlayer> waiting = new ArrayList<>();

    Party(int size) {
        this.size = size;
    }

    int size() {
        return size;
    }

    /** Takes a player who has signed in. The last to come opens the room. */
    void arrive(SimulatedPlayer player, long id) {
        if (waiting.size() + 1 < size) {
            waiting.add(player);
        } else {
            player.send(new Request.CreateRoom("Bots " + id));
        }
    }

    /** Calls those who wait into the room. */
    void meetIn(long room) {
        waiting.forEach(player -> player.send(new Request.JoinRoom(room)));
        waiting.clear();
    }
}
