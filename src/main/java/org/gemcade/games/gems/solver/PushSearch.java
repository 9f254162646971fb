package org.gemcade.games.gems.solver;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A best-first search over the positions of a {@link PushBoard}, one push or pull apart. Subclasses say what it is after. */
abstract class PushSearch {
    /** What a walk between two pushes costs besides its steps: about two hesitations. */
    private static final int TURNING_STEPS = 1;

    /** It gives up when its positions fill this many words of four bytes. */
    private static final int MEMORY_WORDS = 16_000_000;

    private static final int POSITION_WORDS = 16;
    private static final int TABLE_SLOTS = 1 << 18;

    /** What it costs to look a position up, and to put it into a queue or take it out. */
    private static final int POSITION_STEPS = 20;

    final PushBoard board;
    final Agenda agenda;
    /** The last position of a win that consists of pushes alone, once one is found. */
    @Nullable
    Position win;

    private final @Nullable Position[] table = new Position[TABLE_SLOTS];
    /** The positions that have yet to be given a priority. */
    private final List<Position> unrated = new ArrayList<>();

    private boolean isRating;
    private boolean isExhausted;
    private int words;
    private int moves;

    PushSearch(PushBoard board, Agenda agenda) {
        this.board = board;
        this.agenda = agenda;
    }

    /** Takes the position to go on from, or null if there is none. */
    abstract @Nullable Position next();

    /** Looks at a position that is set up on the board, with the player's walk, and offers those that follow from it. */
    abstract void visit(Position position, int[] crates);

    abstract Matching matching(Position position);

    /** Tells whether a position is needless beside another with the same crates and player. */
    abstract boolean outdoes(Position other, Position position);

    /** Gives a position its priority and queues it, unless it is of no use. Tells whether it did. */
    abstract boolean queue(Position position, Matching settled);

    boolean isFinished() {
        return win != null || isExhausted || words > MEMORY_WORDS;
    }

    /** Tells whether it has run out of positions. */
    boolean isExhausted() {
        return isExhausted;
    }

    /** Returns how many pushes and pulls it has tried. */
    int moves() {
        return moves;
    }

    /** Does a piece of work: rates one position, or visits one. */
    void advance() {
        if (!unrated.isEmpty()) {
            rate(unrated.get(unrated.size() - 1));
            return;
        }
        Position position = next();
        isExhausted = position == null;
        agenda.spend(POSITION_STEPS);
        if (position != null) {
            int[] crates = position.crates();
            board.setUp(crates);
            board.walkFrom(position.player);
            visit(position, crates);
        }
    }

    private void rate(Position position) {
        Matching matching = matching(position);
        if (!isRating) {
            Position parent = position.parent;
            moves++;
            agenda.spend(POSITION_STEPS);
            if (isKnown(position)
                    || (parent != null && !position.isPulled && board.freezes(position.from, position.to))) {
                unrated.remove(unrated.size() - 1);
                return;
            }
            matching.turnTo((parent == null ? position : parent).crates(), position.from, position.to);
        }
        isRating = !matching.settle();
        if (!isRating) {
            unrated.remove(unrated.size() - 1);
            if (matching.moves() < Matching.NO_WAY && queue(position, matching)) {
                position.next = slot(position);
                table[position.hash & (TABLE_SLOTS - 1)] = position;
                words += POSITION_WORDS;
            }
        }
    }

    /** Tells whether another position in the table makes this one needless. */
    boolean isKnown(Position position) {
        for (Position other = slot(position); other != null; other = other.next) {
            if (other.hasCratesOf(position) && other.player == position.player && outdoes(other, position)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the first of a chain of queued and visited positions, among them all with the same crates as this one. */
    @Nullable
    Position slot(Position position) {
        return table[position.hash & (TABLE_SLOTS - 1)];
    }

    void offer(Position position) {
        unrated.add(position);
    }

    /** Offers each push or pull that the player can walk to, or only those of the fence of a corral. */
    void branchOut(Position position, int[] crates, @Nullable Corrals corral) {
        position.expand(crates);
        words += crates.length;
        agenda.spend(crates.length);
        for (int crate : crates) {
            for (int way : board.ways) {
                int to = crate + way;
                int stand = position.isPulled ? to : crate - way;
                if (board.isReached(stand)
                        && (corral == null || corral.contains(crate))
                        && (position.isPulled ? board.isFree(to + way) : board.isFree(to) && board.isLive[to])) {
                    offer(after(position, crate, to, board.walk[stand]));
                }
            }
        }
    }

    private static Position after(Position position, int from, int to, int walk) {
        Position moved = new Position(position, from, to);
        moved.cost = position.cost + cost(walk);
        return moved;
    }

    /** Returns what a push costs, with a walk of some steps before it. */
    static int cost(int walk) {
        return 1 + (walk == 0 ? 0 : walk + TURNING_STEPS);
    }
}
