package org.gemcade.app.lobby;

/** What a lobby is opened for. */
public enum Purpose {
    INVITE,
    HOST,
    JOIN
}
