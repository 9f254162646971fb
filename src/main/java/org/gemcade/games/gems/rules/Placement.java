package org.gemcade.games.gems.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;
import org.gemcade.games.gems.creature.Patroller;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Plan;
import org.gemcade.games.gems.tile.Floor;
import org.gemcade.games.gems.world.Item;
import org.gemcade.games.gems.world.Monster;
import org.gemcade.games.gems.world.Player;
import org.gemcade.games.gems.world.Tile;
import org.gemcade.games.gems.world.World;

/** Sets up a level's world: the board, the players, the monsters in the grid and the random ones. */
final class Placement {
    /** Random monsters start at least this many steps from every player, where the board has the room. */
    private static final int CLEAR_STEPS = 5;

    /** On a cramped board they come closer, but never next to a player. */
    private static final int MIN_CLEAR_STEPS = 3;

    /** A patroller on a shorter beat is never away long enough to pass, and can shut a gem in for good. */
    private static final int MIN_BEAT_CELLS = 5;

    private final Plan plan;
    private final World world;

    private Placement(Plan plan, long seed) {
        this.plan = plan;
        world = new World(
                plan.width(),
                plan.height(),
                cell -> plan.kind(cell) instanceof Tile tile ? tile : Floor.PLAIN,
                cell -> plan.kind(cell) instanceof Item item ? Optional.of(item) : Optional.empty(),
                plan.twins(),
                seed);
    }

    static World of(Level level, int players, long seed) {
        return new Placement(level.plan(), seed).populate(level, players);
    }

    private World populate(Level level, int players) {
        level.timeLimit().ifPresent(world::limitTime);
        world.addPlayer(plan.start(), level.lives());
        if (players == 2) {
            world.addPlayer(plan.secondStart().orElseGet(this::besidePlayerOne), level.lives());
        }
        for (Cell cell : plan.cells()) {
            if (plan.kind(cell) instanceof Monster monster) {
                world.addMonster(cell, monster);
            }
        }
        if (level.monsters() > 0) {
            scatterPatrollers(level.monsters());
        }
        return world;
    }

    /** Returns the nearest free cell that player one could walk to, or their own cell if there is none. */
    private Cell besidePlayerOne() {
        Queue<Cell> queue = new ArrayDeque<>(List.of(plan.start()));
        Set<Cell> seen = new HashSet<>(queue);
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            if (isFree(cell) && !cell.equals(plan.start())) {
                return cell;
            }
            for (Direction direction : Direction.STRAIGHT) {
                if (world.isOpen(cell, direction) && seen.add(cell.step(direction))) {
                    queue.add(cell.step(direction));
                }
            }
        }
        return plan.start();
    }

    /** Places as many as there is room for: first far off on lines that miss the starts, then wherever they can move. */
    private void scatterPatrollers(int count) {
        List<Cell> cells = plan.cells().stream().filter(this::isFree).collect(Collectors.toCollection(ArrayList::new));
        world.random().shuffle(cells);
        Set<Cell> taken = new HashSet<>();
        for (boolean roomy : List.of(true, false)) {
            for (int i = 0; i < cells.size() && taken.size() < count; i++) {
                Cell cell = cells.get(i);
                List<Direction> ways = taken.contains(cell) ? List.of() : ways(cell, roomy);
                if (!ways.isEmpty()) {
                    world.addMonster(cell, new Patroller(world.random().pick(ways)));
                    taken.add(cell);
                }
            }
        }
    }

    private List<Direction> ways(Cell cell, boolean roomy) {
        if (world.players().stream()
                .anyMatch(player -> player.cell().distanceTo(cell) < (roomy ? CLEAR_STEPS : MIN_CLEAR_STEPS))) {
            return List.of();
        }
        return Stream.of(Direction.values())
                .filter(way -> world.isOpen(cell, way))
                .filter(way -> !roomy || beatCells(cell, way) >= MIN_BEAT_CELLS)
                .filter(way -> !roomy || !(passesPlayer(cell, way) || passesPlayer(cell, way.opposite())))
                .collect(Collectors.toList());
    }

    private int beatCells(Cell from, Direction way) {
        int cells = 1;
        for (Direction side : List.of(way, way.opposite())) {
            for (Cell cell = from; world.isOpen(cell, side); cell = cell.step(side)) {
                cells++;
            }
        }
        return cells;
    }

    /** A diagonal that passes next to a player comes close enough to touch. */
    private boolean passesPlayer(Cell from, Direction way) {
        for (Cell cell = from; world.isOpen(cell, way); cell = cell.step(way)) {
            for (Player player : world.players()) {
                if (player.cell().distanceTo(cell.step(way)) <= (way.isDiagonal() ? 1 : 0)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isFree(Cell cell) {
        return plan.kind(cell) instanceof Floor;
    }
}
