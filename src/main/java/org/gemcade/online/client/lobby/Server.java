package org.gemcade.online.client.lobby;

import org.gemcade.online.client.ServerListener;
import org.gemcade.online.protocol.Request;

/** A server, as one front end reaches it. */
public interface Server {
    /** One connection. Neither method blocks. */
    interface Line {
        void send(Request request);

        /** Says goodbye, which gives up the player's seat. */
        void close();
    }

    /** Starts to connect. The listener is called later, on the front end's thread. */
    Line dial(ServerListener listener);

    /** Returns its host's name. */
    String host();

    /** Tells whether a password sent to it would leave this machine unencrypted. */
    boolean exposesPasswords();
}
