package org.gemcade.online.server.lobby;

/** A player's connection, as the lobby sees it. */
public interface Peer {
    /** Sends a notice that is already JSON, without waiting. */
    void send(String json);

    /** Ends the connection, because its player has signed in on another. */
    void replace();
}
