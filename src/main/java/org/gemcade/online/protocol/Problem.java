package org.gemcade.online.protocol;

/** Why a request was refused. */
public enum Problem {
    /** The message is not one of this protocol. */
    MALFORMED,
    /** A name, address, password or line of chat breaks its rule. */
    INVALID,
    /** The request makes no sense where the sender is: not signed in, in no room, or not the host, for example. */
    NOT_NOW,
    /** An account or a room already has the name. */
    NAME_TAKEN,
    /** The address and the password do not belong together. */
    WRONG_PASSWORD,
    /** The code is wrong, used or too old. */
    WRONG_CODE,
    /** The token is unknown or too old: sign in afresh. */
    WRONG_TOKEN,
    /** The room is gone. */
    NO_SUCH_ROOM,
    /** All seats are taken. */
    ROOM_FULL,
    /** The room is racing. */
    RACE_RUNNING,
    /** Fewer than two are in the room, or someone is not ready. */
    NOT_READY,
    /** The sender is past a limit on rate, and may try again later. */
    TOO_FAST,
    /** The server is full or busy, or its database or mail failed. */
    UNAVAILABLE
}
