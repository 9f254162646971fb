package org.gemcade.online.client.bots;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.IntStream;

/** Counts delays to a tenth of a millisecond, in fixed memory. Any thread may add. */
public final class Latencies {
    private static final int BINS_PER_MILLI = 10;
    private static final int MAX_MILLIS = 10_000;

    private final AtomicLongArray bins = new AtomicLongArray(MAX_MILLIS * BINS_PER_MILLI + 1);

    /** Counts a delay. One beyond ten seconds counts as ten seconds. */
    public void add(long nanos) {
        long bin = TimeUnit.NANOSECONDS.toMillis(nanos * BINS_PER_MILLI);
        bins.incrementAndGet((int) Math.max(0, Math.min(bin, bins.length() - 1)));
    }

    /** Returns how many delays were counted. */
    public long count() {
        return IntStream.range(0, bins.length()).mapToLong(bins::get).sum();
    }

    /** Returns the milliseconds that a percentage of the delays do not exceed, or 0 if there are none. */
    public double percentile(int percent) {
        long wanted = (count() * percent + 99) / 100;
        int bin = 0;
        for (long seen = bins.get(0); seen < wanted; seen += bins.get(bin)) {
            bin++;
        }
        return (double) bin / BINS_PER_MILLI;
    }
}
