package org.gemcade.games.gems.solver;

import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks by A* for the shortest win that never strays more than some pushes from the positions of a known one. */
final class ShortcutSearch extends PushSearch {
    private final Matching pushes;
    private final int maxStrayed;
    private final int costToBeat;
    private final Set<Integer> knownHashes = new HashSet<>();
    private final PriorityQueue<Position> queue = new PriorityQueue<>();
    private boolean wasConfined;

    ShortcutSearch(PushBoard board, Matching pushes, Position known, int costToBeat, int maxStrayed, Agenda agenda) {
        super(board, agenda);
        this.pushes = pushes;
        this.costToBeat = costToBeat;
        this.maxStrayed = maxStrayed;
        for (Position passed = known; passed != null; passed = passed.parent) {
            knownHashes.add(passed.hash);
        }
        offer(new Position(board.startCrates, board.startPlayer, false));
    }

    /** Tells whether it has shown that no win is shorter than its own, or without one than the known one. */
    boolean isConclusive() {
        return !wasConfined && (win != null || isExhausted());
    }

    @Override
    @Nullable
    Position next() {
        return queue.poll();
    }

    @Override
    void visit(Position position, int[] crates) {
        if (position.priority == position.cost) {
            win = position;
            return;
        }
        for (Position other = slot(position); other != null; other = other.next) {
            if (other.isExpanded() && other.hasCratesOf(position) && other.player == position.player) {
                return;
            }
        }
        branchOut(position, crates, null);
    }

    @Override
    void offer(Position position) {
        Position parent = position.parent;
        position.strayed = parent == null || knownHashes.contains(position.hash) ? 0 : parent.strayed + 1;
        if (position.strayed > maxStrayed) {
            wasConfined = true;
        } else {
            super.offer(position);
        }
    }

    @Override
    Matching matching(Position position) {
        return pushes;
    }

    @Override
    boolean outdoes(Position other, Position position) {
        return other.cost <= position.cost;
    }

    @Override
    boolean queue(Position position, Matching settled) {
        position.priority = position.cost + settled.moves();
        return position.priority < costToBeat && queue.add(position);
    }
}
