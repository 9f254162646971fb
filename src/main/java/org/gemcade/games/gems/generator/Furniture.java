package org.gemcade.games.gems.generator;

import java.util.ArrayList;
import java.util.List;
import org.gemcade.engine.Cell;

/** What stands in a room. Each kind leaves a walk along the walls, so it blocks no way and no slide is a trap. */
enum Furniture {
    /** Gems in the corners of a carpet. */
    HALL,
    /** Four pillars around gems. */
    PILLARS,
    /** A block to run around. */
    ISLAND,
    /** A walled chamber with a way in, for a door to shut. */
    STRONGROOM,
    /** Ice with gems in the middle. */
    RINK,
    /** Gems amid spikes. */
    PIT;

    private static final int MIN_ROOM_SIDE = 3;
    private static final int MIN_PILLARED_SIDE = 3;

    /** A larger block of wall or spikes is dull. */
    private static final int MAX_FILLED_CELLS = 16;

    /** Clears a room, and furnishes it with a kind that fits its size and the difficulty. */
    static void furnish(Sketch sketch, Area room, Tuning tuning) {
        sketch.paint(room.cells(), Sketch.FLOOR);
        if (room.shortSide() < MIN_ROOM_SIDE) {
            return;
        }
        Area inner = room.inset(1);
        List<Furniture> kinds = new ArrayList<>(List.of(HALL, RINK));
        boolean isSmall = inner.cells().size() <= MAX_FILLED_CELLS;
        if (isSmall) {
            kinds.add(ISLAND);
        }
        if (inner.shortSide() >= MIN_PILLARED_SIDE) {
            kinds.addAll(List.of(PILLARS, STRONGROOM));
        }
        if (isSmall && tuning.spikeGates() > 0) {
            kinds.add(PIT);
        }
        sketch.random().pick(kinds).place(sketch, inner);
    }

    private void place(Sketch sketch, Area inner) {
        switch (this) {
            case HALL -> sketch.paint(inner.corners(), Sketch.GEM);
            case PILLARS -> sketch.paint(inner.corners(), Sketch.WALL);
            case ISLAND -> sketch.paint(inner.cells(), Sketch.WALL);
            case STRONGROOM -> {
                sketch.paint(inner.cells(), Sketch.WALL);
                sketch.paint(inner.inset(1).cells(), Sketch.FLOOR);
                sketch.paint(new Cell(inner.left(), inner.middle().top()), Sketch.FLOOR);
            }
            case RINK -> sketch.paint(inner.cells(), Sketch.ICE);
            case PIT -> sketch.paint(inner.cells(), Sketch.SPIKES);
        }
        if (this != HALL && this != ISLAND) {
            sketch.paint(inner.middle().cells(), Sketch.GEM);
        }
    }
}
