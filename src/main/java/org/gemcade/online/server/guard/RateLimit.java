package org.gemcade.online.server.guard;

import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.gemcade.engine.Ticks;
import org.gemcade.online.protocol.Problem;

/** Holds each of many keys, such as addresses or players, to one rate. */
public final class RateLimit<K> {
    private final String what;
    private final Rate rate;
    private final ServerClock clock;
    private final Map<K, Bucket> buckets = new HashMap<>();
    private long sweptNanos;

    /** Creates a limit on something named in the plural, such as "log-ins". */
    public RateLimit(String what, Rate rate, ServerClock clock) {
        this.what = what;
        this.rate = rate;
        this.clock = clock;
        sweptNanos = clock.nanos();
    }

    /** Counts one use, or throws a {@link Refusal} that says how long to wait. */
    public synchronized void take(K key) {
        forgetTheIdle();
        ConsumptionProbe probe =
                buckets.computeIfAbsent(key, unused -> rate.bucket(clock)).tryConsumeAndReturnRemaining(1);
        if (!probe.isConsumed()) {
            long seconds = Math.max(1, Ticks.shownSeconds(Duration.ofNanos(probe.getNanosToWaitForRefill())));
            throw new Refusal(Problem.TOO_FAST, "Too many " + what + ". Try again in " + seconds + " s.");
        }
    }

    private void forgetTheIdle() {
        if (clock.nanos() - sweptNanos > rate.period().toNanos()) {
            sweptNanos = clock.nanos();
            buckets.values().removeIf(bucket -> bucket.getAvailableTokens() == rate.count());
        }
    }

    /**
     * Makes a guess, which counts unless it returns. It counts while under way, so guessing in parallel gains nothing:
     * call this where the work is done, not where it is queued.
     */
    public <T> T guess(K key, Supplier<T> attempt) {
        take(key);
        T result = attempt.get();
        giveBack(key);
        return result;
    }

    /** Refuses as {@link #take} does, but counts nothing. */
    public synchronized void check(K key) {
        take(key);
        giveBack(key);
    }

    private synchronized void giveBack(K key) {
        Bucket bucket = buckets.get(key);
        if (bucket != null) {
            bucket.addTokens(1);
        }
    }
}
