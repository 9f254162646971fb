package org.gemcade.online.server.guard;

import static org.gemcade.online.protocol.Sentences.english;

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
    private final String refusalKey;
    private final Rate rate;
    private final ServerClock clock;
    private final Map<K, Bucket> buckets = new HashMap<>();
    private long sweptNanos;
    private String name = "";
    private SharedCounts shared = SharedCounts.NONE;

    /** Creates a limit with the key of its refusal, whose argument is the seconds to wait. */
    public RateLimit(String refusalKey, Rate rate, ServerClock clock) {
        this.refusalKey = refusalKey;
        this.rate = rate;
        this.clock = clock;
        sweptNanos = clock.nanos();
    }

    /** Has every node's uses count, under a name. Then only {@link #check} may be called on the lobby's thread. */
    public RateLimit<K> sharedAs(String limitName, SharedCounts counts) {
        name = limitName;
        shared = counts;
        return this;
    }

    /** Counts one use, or throws a {@link Refusal} that says how long to wait. */
    public void take(K key) {
        takeHere(key);
        Duration wait = shared.add(name + ":" + key, rate, 1);
        if (!wait.isZero()) {
            giveBackHere(key);
            throw tooFast(wait);
        }
    }

    private synchronized void takeHere(K key) {
        forgetTheIdle();
        ConsumptionProbe probe =
                buckets.computeIfAbsent(key, unused -> rate.bucket(clock)).tryConsumeAndReturnRemaining(1);
        if (!probe.isConsumed()) {
            throw tooFast(Duration.ofNanos(probe.getNanosToWaitForRefill()));
        }
    }

    private Refusal tooFast(Duration wait) {
        long seconds = Math.max(1, Ticks.shownSeconds(wait));
        return new Refusal(Problem.TOO_FAST, english(refusalKey, seconds));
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
        giveBackHere(key);
        shared.add(name + ":" + key, rate, -1);
        return result;
    }

    /** Refuses as {@link #take} would by this node's count, but counts nothing. */
    public synchronized void check(K key) {
        takeHere(key);
        giveBackHere(key);
    }

    private synchronized void giveBackHere(K key) {
        Bucket bucket = buckets.get(key);
        if (bucket != null) {
            bucket.addTokens(1);
        }
    }
}
