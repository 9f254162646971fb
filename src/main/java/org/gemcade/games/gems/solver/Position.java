package org.gemcade.games.gems.solver;

import org.jspecify.annotations.Nullable;

/** Where the crates and the player stand in a {@link PushSearch}: its parent's position, with one crate moved. */
final class Position implements Comparable<Position> {
    final @Nullable Position parent;
    /** Whether it was reached by pulls from the end, and not by pushes from the start. */
    final boolean isPulled;

    final int from;
    final int to;
    final int player;
    /** With {@link #check}, 64 bits that stand for the set of crates. A long would be slow in a browser. */
    final int hash;

    final int check;
    /** About how many steps the player took to get here. */
    int cost;

    int priority;
    /** The pushes since the crates last stood as they do in the win that is being shortened. */
    int strayed;

    /** The next in its slot of the search's table. */
    @Nullable
    Position next;

    private int[] crates;
    private boolean isExpanded;

    /** Creates a position to search from. */
    Position(int[] crates, int player, boolean isPulled) {
        this.crates = crates;
        this.player = player;
        this.isPulled = isPulled;
        parent = null;
        from = 0;
        to = 0;
        int hashes = 0;
        int checks = 0;
        for (int crate : crates) {
            hashes += mix(crate);
            checks += mix(-crate);
        }
        hash = hashes;
        check = checks;
    }

    /** Creates the position after a move. Until it is expanded it shares its parent's crates, to save memory. */
    Position(Position parent, int from, int to) {
        this.parent = parent;
        this.from = from;
        this.to = to;
        crates = parent.crates;
        isPulled = parent.isPulled;
        player = isPulled ? to + to - from : from;
        hash = parent.hash - mix(from) + mix(to);
        check = parent.check - mix(-from) + mix(-to);
    }

    /** The finaliser of MurmurHash3. */
    private static int mix(int value) {
        int mixed = (value ^ (value >>> 16)) * 0x85ebca6b;
        mixed = (mixed ^ (mixed >>> 13)) * 0xc2b2ae35;
        return mixed ^ (mixed >>> 16);
    }

    /** Returns the places of the crates, in an array that must not be changed. */
    int[] crates() {
        if (isExpanded) {
            return crates;
        }
        int[] moved = crates.clone();
        for (int index = 0; index < moved.length; index++) {
            moved[index] = moved[index] == from ? to : moved[index];
        }
        return moved;
    }

    /** Keeps its own {@link #crates()}, so that it can be a parent. */
    void expand(int[] own) {
        crates = own;
        isExpanded = true;
    }

    boolean isExpanded() {
        return isExpanded;
    }

    boolean hasCratesOf(Position other) {
        return hash == other.hash && check == other.check;
    }

    /** Leaves no ties, which the queues of a JVM and a browser might break differently. */
    @Override
    public int compareTo(Position other) {
        int order = Integer.compare(priority, other.priority);
        order = order != 0 ? order : Integer.compare(other.cost, cost);
        order = order != 0 ? order : Integer.compare(hash, other.hash);
        return order != 0 ? order : Integer.compare(player, other.player);
    }
}
