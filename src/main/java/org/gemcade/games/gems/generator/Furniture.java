package org.gemcade.games.gems.generator;

import java.util.ArrayList;
import java.util.List;

/** What stands in a room. Each kind leaves a walk along the walls, so it blocks no way and no slide is a trap. */
enum Furniture {
    /** Gems in the corners of a carpet. */
    HALL,
    /** Four pillars around gems. */
    PILLARS,
    /** A block to run around. */
    ISLAND,
    /** Ice with gems in the middle. */
    RINK,
    /** Gems amid spikes. */
    PIT;

    private static final int MIN_ROOM_SIDE = 3;
    private static final int MIN_PILLARED_SIDE = 3;

    /** Clears a room, and furnishes it with a kind that fits its size and the difficulty. */
    static void furnish(Sketch sketch, Area room, Tuning tuning) {
        sketch.paint(room.cells(), Sketch.FLOOR);
        if (room.shortSide() < MIN_ROOM_SIDE) {
            return;
        }
        Area inner = room.inset(1);
        List<Furniture> kinds = new ArrayList<>(List.of(HALL, ISLAND, RINK));
        if (inner.shortSide() >= MIN_PILLARED_SIDE) {
            kinds.addAll(List.of(PILLARS, RINK));
        }
        if (tuning.spikeGates() > 0) {
            kinds.add(PIT);
        }
        sketch.random().pick(kinds).place(sketch, inner);
    }

    private void place(Sketch sketch, Area inner) {
        switch (this) {
            case HALL -> sketch.paint(inner.corners(), Sketch.GEM);
            case PILLARS -> sketch.paint(inner.corners(), Sketch.WALL);
            case ISLAND -> sketch.paint(inner.cells(), Sketch.WALL);
            case RINK -> sketch.paint(inner.cells(), Sketch.ICE);
            case PIT -> sketch.paint(inner.cells(), Sketch.SPIKES);
        }
        if (this != HALL && this != ISLAND) {
            sketch.paint(inner.middle().cells(), Sketch.GEM);
        }
    }
}
