package org.gemcade.games.gems.solver;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Looks for any win, by pushes from the start and pulls from the end, until the two meet. Positions are sorted into classes
 * by their crates on goals and their shut-off rooms, and the classes take turns, so that no one dead end holds it up.
 */
final class TwoWaySearch extends PushSearch {
    /** What a push that is still to be made weighs against a step that was taken. */
    private static final int PUSH_WEIGHT = 16;

    private static final int MAX_ROOMS = 15;

    private final Matching pushes;
    private final Matching pulls;
    private final Corrals corrals;
    private final int[] rooms;
    private final Map<Integer, PriorityQueue<Position>> classes = new HashMap<>();
    /** The classes that are not empty, for pushes and for pulls. */
    private final List<Queue<PriorityQueue<Position>>> turns = List.of(new ArrayDeque<>(), new ArrayDeque<>());

    private int roomCount;
    private int side;

    TwoWaySearch(PushBoard board, Matching pushes, Agenda agenda) {
        super(board, agenda);
        this.pushes = pushes;
        pulls = new Matching(board, true, agenda);
        corrals = new Corrals(board, agenda);
        rooms = new int[board.ways.length * board.targets.length];
        offer(new Position(board.startCrates, board.startPlayer, false));
        agenda.then(() -> {
            // The player may end in any room. Before the first walk, all count as shut off.
            board.setUp(board.targets);
            int ends = board.findRooms(rooms);
            for (int room = 0; room < ends; room++) {
                offer(new Position(board.targets, rooms[room], true));
            }
        });
    }

    @Override
    @Nullable
    Position next() {
        side = 1 - side;
        PriorityQueue<Position> turn = turns.get(side).poll();
        if (turn == null) {
            return null;
        }
        Position best = turn.remove();
        if (!turn.isEmpty()) {
            turns.get(side).add(turn);
        }
        return best;
    }

    @Override
    void visit(Position position, int[] crates) {
        boolean isNew = true;
        for (Position other = slot(position); other != null; other = other.next) {
            if (other.hasCratesOf(position) && board.isReached(other.player)) {
                if (other.isPulled != position.isPulled) {
                    join(position.isPulled ? other : position, position.isPulled ? position : other);
                    return;
                }
                isNew &= !other.isExpanded();
            }
        }
        if (isNew) {
            roomCount = board.findRooms(rooms);
            agenda.then(() ->
                    branchOut(position, crates, !position.isPulled && corrals.pick(rooms, roomCount) ? corrals : null));
        }
    }

    /** Undoes the pulls, last first. */
    private void join(Position pushed, Position pulled) {
        Position last = pushed;
        for (Position undone = pulled; undone.parent != null; undone = undone.parent) {
            last = new Position(last, undone.to, undone.from);
        }
        win = last;
    }

    @Override
    Matching matching(Position position) {
        return position.isPulled ? pulls : pushes;
    }

    @Override
    boolean outdoes(Position other, Position position) {
        return other.isPulled == position.isPulled;
    }

    @Override
    boolean queue(Position position, Matching settled) {
        int own = position.isPulled ? 1 : 0;
        position.priority = position.cost + PUSH_WEIGHT * settled.moves();
        int key = (settled.arrived() * (MAX_ROOMS + 1) + Math.min(MAX_ROOMS, roomCount)) * 2 + own;
        PriorityQueue<Position> queue = classes.computeIfAbsent(key, unused -> new PriorityQueue<>());
        if (queue.isEmpty()) {
            turns.get(own).add(queue);
        }
        return queue.add(position);
    }
}
