package org.gemcade.online.client;

import org.gemcade.online.protocol.Notice;

/** Hears from a {@link ServerConnection}: on any thread, one call at a time, in order. It must not block. */
public interface ServerListener {
    /** Takes a message. The first is {@link Notice.Hello}. */
    void received(Notice notice);

    /** Takes the reason why the connection ended or never opened. This is the last call, and comes exactly once. */
    void closed(Closure closure);
}
