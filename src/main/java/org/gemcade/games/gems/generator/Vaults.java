package org.gemcade.games.gems.generator;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.gemcade.engine.Cell;

/**
 * Doors that matter: each shuts off gems that no other way leads to. There is a key for every door, and no key lies
 * behind one, so no order of opening them spoils the level.
 */
final class Vaults {
    private static final int MIN_CELLS = 2;
    private static final int MAX_CELLS = 45;
    private static final int GEMS = 2;

    /** However large the board, a key lies among this many cells around its door. */
    private static final int KEY_RANGE_CELLS = 200;

    private static final int KEY_CLEAR_STEPS = 3;

    private final Sketch sketch;
    private final Cell start;
    private final Set<Cell> lockedIn = new HashSet<>();

    /** The passages that shut off some cells. */
    private record Vault(List<Cell> doors, List<Cell> inside) {}

    Vaults(Sketch sketch, Cell start) {
        this.sketch = sketch;
        this.start = start;
    }

    /** Locks about as many doors as wanted, if the board has places for them: the largest vaults first. */
    void add(int wanted) {
        List<Vault> vaults = new ArrayList<>();
        sketch.shuffled(cell -> sketch.isFloor(cell) && sketch.isPassage(cell)).forEach(cell -> find(cell, vaults));
        vaults.sort(Comparator.comparingInt(vault -> -vault.inside().size()));
        List<Cell> doors = new ArrayList<>();
        for (Vault vault : vaults) {
            if (doors.size() < wanted && isFree(vault)) {
                lock(vault);
                doors.addAll(vault.doors());
            }
        }
        doors.forEach(this::addKey);
    }

    private void find(Cell passage, List<Vault> vaults) {
        List<Cell> doors = sketch.images(passage);
        if (doors.size() > 2 || !doors.stream().allMatch(sketch::isFloor)) {
            return;
        }
        sketch.paint(passage, Sketch.DOOR);
        for (Cell side : sketch.exits(passage)) {
            List<Cell> inside = sketch.reach(side, MAX_CELLS + 1);
            boolean fits = inside.size() >= MIN_CELLS && inside.size() <= MAX_CELLS;
            if (fits && !doors.contains(side) && sketch.images(start).stream().noneMatch(inside::contains)) {
                vaults.add(new Vault(doors, inside));
            }
        }
        sketch.paint(passage, Sketch.FLOOR);
    }

    private boolean isFree(Vault vault) {
        return Stream.concat(vault.doors().stream(), vault.inside().stream()).noneMatch(lockedIn::contains);
    }

    private void lock(Vault vault) {
        sketch.paint(vault.doors(), Sketch.DOOR);
        lockedIn.addAll(vault.doors());
        vault.inside().forEach(cell -> lockedIn.addAll(sketch.images(cell)));
        long gems = vault.inside().stream()
                .filter(cell -> sketch.at(cell) == Sketch.GEM)
                .count();
        for (int i = vault.inside().size() - 1; i >= 0 && gems < GEMS; i--) {
            if (sketch.isFloor(vault.inside().get(i))) {
                sketch.paint(vault.inside().get(i), Sketch.GEM);
                gems++;
            }
        }
    }

    /** Puts a key a good walk from its door. */
    private void addKey(Cell door) {
        sketch.exits(door).stream()
                .filter(side -> !lockedIn.contains(side))
                .flatMap(side -> sketch.reach(side, KEY_RANGE_CELLS).stream())
                .filter(cell -> sketch.isFloor(cell) && !sketch.isNear(cell, "p2kd", KEY_CLEAR_STEPS))
                .reduce((nearer, farther) -> farther)
                .ifPresent(cell -> sketch.put(cell, 'k'));
    }
}
