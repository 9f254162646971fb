package org.gemcade.games.gems.solver;

import java.util.ArrayDeque;
import java.util.Deque;
import org.gemcade.engine.Direction;
import org.gemcade.games.gems.world.Player;
import org.jspecify.annotations.Nullable;

/** Turns the pushes of a win into a {@link Trail} at the {@link HumanPace}, with a shortest walk before each. */
final class PushRoute {
    private final PushBoard board;
    private final Deque<Position> pushes = new ArrayDeque<>();
    private final int[] crates;
    private int player;
    private int tick;
    private int cost;
    private @Nullable Trail trail;

    /** Puts the work on the agenda. */
    PushRoute(PushBoard board, Position win, int startTick, Agenda agenda) {
        this.board = board;
        crates = board.startCrates.clone();
        player = board.startPlayer;
        tick = startTick;
        for (Position position = win; position.parent != null; position = position.parent) {
            pushes.push(position);
        }
        agenda.repeat(() -> !pushes.isEmpty(), () -> push(pushes.pop()));
    }

    Attempt.Win win() {
        return new Attempt.Win(trail, tick);
    }

    /** Returns what a {@link PushSearch} would count for it. */
    int cost() {
        return cost;
    }

    private void push(Position push) {
        int way = push.to - push.from;
        int stand = push.from - way;
        int walk = 0;
        if (player != stand) {
            board.setUp(crates.clone());
            board.walkFrom(stand);
            walk = board.walk[player];
        }
        cost += PushSearch.cost(walk);
        while (player != stand) {
            step(straightestWay());
        }
        step(way);
        for (int index = 0; index < crates.length; index++) {
            crates[index] = crates[index] == push.from ? push.to : crates[index];
        }
    }

    /** Of the ways that lead nearer, returns the one that does so for longest. */
    private int straightestWay() {
        int best = 0;
        int longest = 0;
        for (int way : board.ways) {
            int run = 0;
            for (int at = player; board.walk[at] > 0 && board.walk[at + way] == board.walk[at] - 1; at += way) {
                run++;
            }
            if (run > longest) {
                longest = run;
                best = way;
            }
        }
        for (int run = 1; run < longest; run++) {
            step(best);
        }
        return best;
    }

    private void step(int way) {
        int index = 0;
        while (board.ways[index] != way) {
            index++;
        }
        Direction direction = Direction.STRAIGHT.get(index);
        tick += trail != null && trail.direction() == direction ? 0 : HumanPace.HESITATION_TICKS;
        trail = new Trail(tick, direction, trail);
        tick += Player.STEP_TICKS;
        player += way;
    }
}
