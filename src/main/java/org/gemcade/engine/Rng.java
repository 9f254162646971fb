package org.gemcade.engine;

import java.util.Collections;
import java.util.List;

/** Random numbers (SplitMix64) that are the same on every platform and in every release, as replays need. */
public final class Rng {
    private long state;

    /** Creates the sequence that belongs to a seed. */
    public Rng(long seed) {
        state = seed;
    }

    /** Returns the next 64 random bits. */
    public long nextLong() {
        state += 0x9E3779B97F4A7C15L;
        long bits = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    /** Returns a number from 0 up to, but not including, {@code bound}. */
    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("The bound must be positive: " + bound);
        }
        return (int) ((nextLong() >>> 1) % bound);
    }

    /** Returns one element of a list that is not empty. */
    public <T> T pick(List<T> choices) {
        return choices.get(nextInt(choices.size()));
    }

    /** Puts a list in random order. */
    public void shuffle(List<?> list) {
        for (int last = list.size() - 1; last > 0; last--) {
            Collections.swap(list, last, nextInt(last + 1));
        }
    }

    /** Returns a generator that will give the same numbers as this one. */
    public Rng copy() {
        return new Rng(state);
    }
}
