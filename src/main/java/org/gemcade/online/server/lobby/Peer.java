package org.gemcade.online.server.lobby;

import org.gemcade.online.server.guard.Origin;

/** A player's connection, as the lobby sees it. */
public interface Peer {
    /** Sends a notice that is already JSON, without waiting. */
    void send(String json);

    /** Returns where the connection comes from. */
    Origin origin();

    /** Returns the URL at which this player's friends can reach the server. */
    String site();

    /** Ends the connection, because its player has signed in on another. */
    void replace();
}
