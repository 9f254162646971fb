package org.gemcade.games.gems.solver;

/**
 * Finds a corral: a room that crates fence off, with work left in it, whose fence can only be pushed inwards and only from
 * where the player can already walk. Any win makes one of those pushes and may as well make it first, so no other need
 * be tried; if there is none, the position is lost.
 */
final class Corrals {
    private static final int NO_CORRAL = Integer.MAX_VALUE;

    private final PushBoard board;
    private final Agenda agenda;
    /** The number of the latest trial that took in each place. */
    private final int[] trials;
    /** Free places wait at the front, and crates at the back. */
    private final int[] waiting;

    private int trial;
    private int freeCount;
    private int crateCount;
    private int steps;

    Corrals(PushBoard board, Agenda agenda) {
        this.board = board;
        this.agenda = agenda;
        trials = new int[board.walk.length];
        waiting = new int[board.walk.length];
    }

    /** Picks the corral with the fewest pushes among some rooms, and tells whether there is one. */
    boolean pick(int[] rooms, int roomCount) {
        int best = 0;
        int fewest = NO_CORRAL;
        steps = 0;
        for (int room = 0; room < roomCount && fewest > 0 && steps < trials.length / 2; room++) {
            int pushes = fence(rooms[room]);
            if (pushes < fewest) {
                fewest = pushes;
                best = rooms[room];
            }
        }
        if (fewest != NO_CORRAL) {
            fence(best);
        }
        agenda.spend(steps);
        return fewest != NO_CORRAL;
    }

    /** Tells whether a place belongs to the corral that was picked, or to its fence. */
    boolean contains(int place) {
        return trials[place] == trial;
    }

    /** Grows a room by whatever its fence depends on, and returns the number of pushes into it. */
    private int fence(int room) {
        trial++;
        freeCount = 0;
        crateCount = 0;
        takeIn(room);
        boolean hasWork = false;
        int pushes = 0;
        while (freeCount + crateCount > 0) {
            steps++;
            int place = freeCount > 0 ? waiting[--freeCount] : waiting[waiting.length - crateCount--];
            hasWork |= board.hasCrate[place] != board.isTarget[place];
            for (int way : board.ways) {
                int ahead = place + way;
                if (!board.hasCrate[place]) {
                    takeIn(ahead);
                } else if (board.isLive[ahead] && !(board.hasCrate[ahead] && contains(ahead))) {
                    if (!board.isReached(place - way)) {
                        takeIn(place - way);
                    } else if (board.isReached(ahead)) {
                        return NO_CORRAL;
                    } else {
                        takeIn(ahead);
                        pushes += board.hasCrate[ahead] ? 0 : 1;
                    }
                }
            }
        }
        return hasWork ? pushes : NO_CORRAL;
    }

    private void takeIn(int place) {
        if (board.isFloor[place] && !contains(place)) {
            trials[place] = trial;
            waiting[board.hasCrate[place] ? waiting.length - ++crateCount : freeCount++] = place;
        }
    }
}
