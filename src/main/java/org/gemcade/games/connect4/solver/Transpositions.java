package org.gemcade.games.connect4.solver;

import java.util.Arrays;

/**
 * Remembers bounds on the scores of positions. A bucket has two slots: one keeps the result that cost most, the other the
 * latest. An entry packs the top of a fingerprint, the logarithm of its cost, and both bounds.
 */
final class Transpositions {
    /** The entry of a position about which nothing is known. */
    static final long UNKNOWN = 0;

    private static final int BOUND_BITS = 6;
    private static final int BOUND_MASK = (1 << BOUND_BITS) - 1;
    private static final int WIDEST_BOUND = 31;
    private static final int COST_SHIFT = 2 * BOUND_BITS;
    private static final int COST_MASK = 31;
    private static final int CHECK_SHIFT = COST_SHIFT + 5;

    private final long[] slots;

    Transpositions(int megabytes) {
        slots = new long[(megabytes << 20) / Long.BYTES];
    }

    static int floor(long entry) {
        return ((int) entry & BOUND_MASK) - WIDEST_BOUND;
    }

    static int ceiling(long entry) {
        return WIDEST_BOUND - ((int) entry >>> BOUND_BITS & BOUND_MASK);
    }

    static boolean hasCeiling(long entry) {
        return ceiling(entry) < WIDEST_BOUND;
    }

    long find(long fingerprint) {
        int bucket = bucket(fingerprint);
        return ifMatching(slots[bucket], fingerprint) | ifMatching(slots[bucket + 1], fingerprint);
    }

    /** Free of branches, as a wrong guess at one would make each cache miss wait for the last. */
    private static long ifMatching(long entry, long fingerprint) {
        return entry & ((((entry ^ fingerprint) >>> CHECK_SHIFT) - 1) >> (Long.SIZE - 1));
    }

    void storeFloor(long fingerprint, int floor, long nodes) {
        store(fingerprint, floor, WIDEST_BOUND, nodes);
    }

    void storeCeiling(long fingerprint, int ceiling, long nodes) {
        store(fingerprint, -WIDEST_BOUND, ceiling, nodes);
    }

    void clear() {
        Arrays.fill(slots, UNKNOWN);
    }

    private void store(long fingerprint, int floor, int ceiling, long nodes) {
        long known = find(fingerprint);
        int cost = Math.max(cost(known), Math.min(COST_MASK, Long.SIZE - Long.numberOfLeadingZeros(nodes)));
        long entry = (fingerprint >>> CHECK_SHIFT << CHECK_SHIFT)
                | (long) cost << COST_SHIFT
                | (long) (WIDEST_BOUND - Math.min(ceiling, ceiling(known))) << BOUND_BITS
                | (WIDEST_BOUND + Math.max(floor, floor(known)));
        int bucket = bucket(fingerprint);
        long dearest = slots[bucket];
        if (ifMatching(dearest, fingerprint) != UNKNOWN) {
            slots[bucket] = entry;
        } else if (cost >= cost(dearest)) {
            slots[bucket] = entry;
            slots[bucket + 1] = dearest;
        } else {
            slots[bucket + 1] = entry;
        }
    }

    private int bucket(long fingerprint) {
        // The product lets the low bits, which an entry does not keep, decide the place.
        long share = (fingerprint * 0x9E3779B97F4A7C15L) >>> Integer.SIZE;
        return (int) ((share * slots.length) >>> Integer.SIZE) & ~1;
    }

    private static int cost(long entry) {
        return (int) entry >>> COST_SHIFT & COST_MASK;
    }
}
