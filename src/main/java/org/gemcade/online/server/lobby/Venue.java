package org.gemcade.online.server.lobby;

import java.util.concurrent.CompletableFuture;
import org.gemcade.online.protocol.Request;
import org.gemcade.online.server.store.Identity;

/** Where signed-in players meet: this server's lobby, or the lobbies of several. All calls belong on the lobby's thread. */
public interface Venue {
    /** One connection's time with one player. */
    interface Stay {
        /** Grants a request about the queue, rooms or scores. It completes on the lobby's thread, once all is told. */
        CompletableFuture<?> grant(Request request);

        void move(Request.Move move);

        /** Ends it. Unless that is for good, a seat waits for a while. */
        void end(boolean forGood);
    }

    /** Lets a player in, who takes over from any earlier connection. */
    Stay enter(Identity identity, Peer peer);

    /** Lets time pass, and deals with the work that has come. */
    void tick(Runnable work);

    /** Tells whether a race needs this server. */
    boolean isRacing();
}
