package org.gemcade.online.server.net;

import java.time.Duration;
import org.gemcade.online.server.guard.Origin;

/** One client's connection, seen from inside the server. No call waits. */
interface Link {
    Origin origin();

    /** Returns the URL at which this client's friends can reach the server. */
    String site();

    void send(String json);

    /** Says goodbye with a WebSocket close code and a sentence. */
    void dismiss(int code, String reason);

    /** Pings the client, or drops it if it has been silent for too long. */
    void checkPulse(Duration silence);
}
