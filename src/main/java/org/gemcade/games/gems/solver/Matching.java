package org.gemcade.games.gems.solver;

import java.util.Arrays;

/**
 * The fewest moves that take each crate to a goal of its own if no crate is in another's way: the Hungarian method. It
 * keeps its pairs from one position to the next, so only the crates that differ need new ones.
 */
final class Matching {
    /** The distance to a goal that is out of reach. A thousand of them still fit an int. */
    static final int NO_WAY = 1_000_000;

    private final PushBoard board;
    private final Agenda agenda;
    private final int count;
    /** By place and goal. */
    private final int[] distances;

    private final int[] places;
    // Prices drift and may overflow, which is harmless as only their differences are compared.
    private final int[] cratePrices;
    private final int[] goalPrices;
    /** Each goal's crate, or -1. The extra last goal holds the crate that is being paired. */
    private final int[] owners;

    private final int[] slack;
    private final int[] cameFrom;
    private final boolean[] isVisited;
    private final int[] unpaired;
    private int unpairedCount;
    /** The goal that the search for a free one has come to, or -1 between searches. */
    private int goal = -1;

    /** The goals are the targets, or for pulls the places where the crates start. Measuring goes on the agenda. */
    Matching(PushBoard board, boolean pulls, Agenda agenda) {
        this.board = board;
        this.agenda = agenda;
        count = board.targets.length;
        distances = new int[board.walk.length * count];
        places = new int[count];
        cratePrices = new int[count];
        goalPrices = new int[count + 1];
        owners = new int[count + 1];
        slack = new int[count];
        cameFrom = new int[count];
        isVisited = new boolean[count + 1];
        unpaired = new int[count];
        Arrays.fill(owners, -1);
        int[] queue = new int[board.walk.length];
        agenda.repeat(() -> unpairedCount < count, () -> {
            measure(unpairedCount, pulls, queue);
            unpaired[unpairedCount] = unpairedCount;
            unpairedCount++;
        });
    }

    private void measure(int index, boolean pulls, int[] queue) {
        for (int place = 0; place < queue.length; place++) {
            distances[place * count + index] = NO_WAY;
        }
        queue[0] = pulls ? board.startCrates[index] : board.targets[index];
        distances[queue[0] * count + index] = 0;
        int end = 1;
        for (int next = 0; next < end; next++) {
            int to = queue[next];
            board.isLive[to] |= !pulls;
            for (int way : board.ways) {
                int from = to - way;
                if (board.isFloor[from]
                        && board.isFloor[pulls ? to + way : from - way]
                        && distances[from * count + index] == NO_WAY) {
                    distances[from * count + index] = distances[to * count + index] + 1;
                    queue[end++] = from;
                }
            }
        }
        agenda.spend(end);
    }

    /** Turns to a position: these crates, with the one at {@code from} moved. It must then be {@linkplain #settle settled}. */
    void turnTo(int[] crates, int from, int to) {
        for (int each = 0; each < count; each++) {
            int crate = owners[each];
            if (crate >= 0 && places[crate] != (crates[crate] == from ? to : crates[crate])) {
                owners[each] = -1;
                unpaired[unpairedCount++] = crate;
            }
        }
        for (int each = 0; each < unpairedCount; each++) {
            int crate = unpaired[each];
            places[crate] = crates[crate] == from ? to : crates[crate];
        }
        agenda.spend(count / 2);
    }

    /** Works on for about a pass over the board at most, and tells whether every crate has its goal. */
    boolean settle() {
        for (int steps = 0; goal >= 0 || unpairedCount > 0; steps += count) {
            if (steps > board.walk.length / 2) {
                return false;
            }
            if (goal < 0) {
                goal = count;
                owners[goal] = unpaired[--unpairedCount];
                Arrays.fill(slack, Integer.MAX_VALUE);
                Arrays.fill(isVisited, false);
            }
            visitNearestGoal();
            if (owners[goal] < 0) {
                for (; goal != count; goal = cameFrom[goal]) {
                    owners[goal] = owners[cameFrom[goal]];
                }
                goal = -1;
            }
        }
        return true;
    }

    private void visitNearestGoal() {
        isVisited[goal] = true;
        int crate = owners[goal];
        int nearest = -1;
        for (int each = 0; each < count; each++) {
            if (!isVisited[each]) {
                int reduced = distances[places[crate] * count + each] - cratePrices[crate] - goalPrices[each];
                if (reduced < slack[each]) {
                    slack[each] = reduced;
                    cameFrom[each] = goal;
                }
                if (nearest < 0
                        || slack[each] < slack[nearest]
                        || (slack[each] == slack[nearest] && owners[each] < 0)) {
                    nearest = each;
                }
            }
        }
        int rise = slack[nearest];
        for (int each = 0; each <= count; each++) {
            if (isVisited[each]) {
                cratePrices[owners[each]] += rise;
                goalPrices[each] -= rise;
            } else {
                slack[each] -= rise;
            }
        }
        goal = nearest;
        agenda.spend(count);
    }

    /** Returns the moves for a settled position: at least {@link #NO_WAY} if some crate can have no goal. */
    int moves() {
        int sum = 0;
        for (int each = 0; each < count; each++) {
            sum += distances[places[owners[each]] * count + each];
        }
        return sum;
    }

    /** Returns how many crates of a settled position stand on their goals. */
    int arrived() {
        int arrived = 0;
        for (int each = 0; each < count; each++) {
            arrived += distances[places[owners[each]] * count + each] == 0 ? 1 : 0;
        }
        return arrived;
    }
}
