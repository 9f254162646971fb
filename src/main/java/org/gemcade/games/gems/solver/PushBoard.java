package org.gemcade.games.gems.solver;

import java.util.Arrays;
import org.gemcade.engine.Cell;
import org.gemcade.games.gems.tile.Floor;
import org.gemcade.games.gems.tile.Pit;
import org.gemcade.games.gems.tile.Target;
import org.gemcade.games.gems.tile.Wall;
import org.gemcade.games.gems.world.Tile;
import org.gemcade.games.gems.world.World;

/**
 * A Sokoban board in plain arrays, on which a {@link PushSearch} sets up one position after another. A place is an index
 * into the board with a rim of wall around it, and a way is the difference between two neighbouring places.
 */
final class PushBoard {
    static final int UNREACHED = -1;

    /** Bounds the tables of {@link Matching}, which have an entry for each crate and cell. */
    private static final int MAX_CRATES_TIMES_CELLS = 4_000_000;

    /** How many crates are looked at to show that one is frozen. */
    private static final int MAX_FREEZE_LOOKS = 24;

    private static final int LOOSE = 0;
    private static final int FROZEN_ON_TARGETS = 1;
    private static final int FROZEN_ASTRAY = 2;

    /** In the order of {@link org.gemcade.engine.Direction#STRAIGHT}. */
    final int[] ways;

    final int[] startCrates;
    final int startPlayer;
    final int[] targets;
    final boolean[] isFloor;
    final boolean[] isTarget;
    /** Whether a crate can get from a place to some target. {@link Matching} fills it in. */
    final boolean[] isLive;

    final boolean[] hasCrate;
    /** The steps to each place in the latest {@link #walkFrom}. */
    final int[] walk;

    private final Agenda agenda;
    private final int width;
    private final int[] queue;
    private int[] crates = {};
    private int reached;
    private int freezeLooks;

    /** Reads a world that {@link #fits}, with the player at rest. */
    PushBoard(World world, Agenda agenda) {
        this.agenda = agenda;
        width = world.width() + 2;
        int size = width * (world.height() + 2);
        ways = new int[] {-width, 1, width, -1};
        isFloor = new boolean[size];
        isTarget = new boolean[size];
        isLive = new boolean[size];
        hasCrate = new boolean[size];
        walk = new int[size];
        queue = new int[size];
        Arrays.fill(walk, UNREACHED);
        startPlayer = place(world.players().get(0).cell());
        targets = new int[world.crates().targets()];
        startCrates = new int[targets.length];
        int found = 0;
        for (int index = 0; index < world.width() * world.height(); index++) {
            Cell cell = new Cell(index % world.width(), index / world.width());
            isFloor[place(cell)] = !world.tile(cell).isSolid();
            if (world.tile(cell).wantsCrate()) {
                isTarget[place(cell)] = true;
                startCrates[found] = place(world.crates().all().get(found).cell());
                targets[found++] = place(cell);
            }
        }
        agenda.spendOnBoard(world);
    }

    /** Tells whether a world has one player, a crate for each target, and otherwise only floor, walls and pits. */
    static boolean fits(World world) {
        int cells = world.width() * world.height();
        int crates = world.crates().all().size();
        boolean fits = crates > 0
                && crates == world.crates().targets()
                && crates <= MAX_CRATES_TIMES_CELLS / cells
                && world.players().size() == 1
                && world.monsterCount() == 0;
        for (int index = 0; fits && index < cells; index++) {
            Cell cell = new Cell(index % world.width(), index / world.width());
            Tile tile = world.tile(cell);
            fits = (tile instanceof Floor || tile instanceof Wall || tile instanceof Target || tile instanceof Pit)
                    && world.item(cell).isEmpty();
        }
        return fits;
    }

    private int place(Cell cell) {
        return (cell.y() + 1) * width + cell.x() + 1;
    }

    /** Takes the crates off the board, and puts these on it. */
    void setUp(int[] places) {
        for (int place : crates) {
            hasCrate[place] = false;
        }
        crates = places;
        for (int place : crates) {
            hasCrate[place] = true;
        }
    }

    boolean isFree(int place) {
        return isFloor[place] && !hasCrate[place];
    }

    boolean isReached(int place) {
        return walk[place] != UNREACHED;
    }

    /** Finds where the player can walk without pushing. */
    void walkFrom(int player) {
        while (reached > 0) {
            walk[queue[--reached]] = UNREACHED;
        }
        reached = flood(player, 0);
    }

    /** Lists a place in each room that crates shut off from the latest walk, and returns their number. */
    int findRooms(int[] rooms) {
        int count = 0;
        int end = reached;
        for (int crate : crates) {
            for (int way : ways) {
                if (isFree(crate + way) && !isReached(crate + way)) {
                    rooms[count++] = crate + way;
                    end = flood(crate + way, end);
                }
            }
        }
        while (end > reached) {
            walk[queue[--end]] = UNREACHED;
        }
        agenda.spend(crates.length);
        return count;
    }

    private int flood(int origin, int start) {
        int end = start;
        walk[origin] = 0;
        queue[end++] = origin;
        for (int next = start; next < end; next++) {
            int place = queue[next];
            for (int way : ways) {
                if (isFree(place + way) && !isReached(place + way)) {
                    walk[place + way] = walk[place] + 1;
                    queue[end++] = place + way;
                }
            }
        }
        agenda.spend(end - start);
        return end;
    }

    /** Tells whether a push would leave crates that hem each other in for good, and not all on targets. */
    boolean freezes(int from, int to) {
        hasCrate[from] = false;
        freezeLooks = 0;
        boolean freezes = freeze(to) >= FROZEN_ASTRAY;
        hasCrate[from] = true;
        agenda.spend(freezeLooks);
        return freezes;
    }

    /** The crate counts as a wall while its neighbours are looked at, since one of them would have to move first. */
    private int freeze(int crate) {
        if (freezeLooks == MAX_FREEZE_LOOKS) {
            return LOOSE;
        }
        freezeLooks++;
        isFloor[crate] = false;
        int across = freeze(crate, 1);
        int down = across == LOOSE ? LOOSE : freeze(crate, width);
        isFloor[crate] = true;
        return down == LOOSE ? LOOSE : across | down | (isTarget[crate] ? FROZEN_ON_TARGETS : FROZEN_ASTRAY);
    }

    private int freeze(int crate, int way) {
        if (!isFloor[crate - way] || !isFloor[crate + way] || !(isLive[crate - way] || isLive[crate + way])) {
            return FROZEN_ON_TARGETS;
        }
        int before = hasCrate[crate - way] ? freeze(crate - way) : LOOSE;
        return before == LOOSE && hasCrate[crate + way] ? freeze(crate + way) : before;
    }
}
