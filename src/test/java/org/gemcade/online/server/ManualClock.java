package org.gemcade.online.server;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.gemcade.online.server.guard.ServerClock;

/** A server's clock that stands still until a test moves it. */
public final class ManualClock implements ServerClock {
    private static final long START_MILLIS =
            Instant.parse("2030-01-01T00:00:00Z").toEpochMilli();

    private final AtomicLong nanos = new AtomicLong();

    /** Lets time pass. The server notices within a sixtieth of a real second. */
    public void advance(Duration time) {
        nanos.addAndGet(time.toNanos());
    }

    @Override
    public long millis() {
        return START_MILLIS + TimeUnit.NANOSECONDS.toMillis(nanos.get());
    }

    @Override
    public long nanos() {
        return nanos.get();
    }
}
