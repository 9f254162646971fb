package org.gemcade.online.server.guard;

import java.time.Duration;

/** What several nodes have counted against a rate together. A call may wait for the network. */
public interface SharedCounts {
    /** For a server that stands alone. */
    SharedCounts NONE = (key, rate, uses) -> Duration.ZERO;

    /** Counts some uses, or with a negative number takes them back. If the rate forbids that, it returns how long to wait. */
    Duration add(String key, Rate rate, int uses);
}
