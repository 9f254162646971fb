package org.gemcade.online.server.guard;

/** The time by which races run, codes expire and rate limits refill. Tests bring their own. */
public interface ServerClock {
    /** The machine's time. */
    ServerClock SYSTEM = new ServerClock() {
        @Override
        public long millis() {
            return System.currentTimeMillis();
        }

        @Override
        public long nanos() {
            return System.nanoTime();
        }
    };

    /** Returns the milliseconds since 1970, for what is stored. */
    long millis();

    /** Returns a count that never runs backwards, for measuring. */
    long nanos();
}
