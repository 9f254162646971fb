package org.gemcade.games.gems.level;

import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;

/** Finds the cells that are connected to one, by straight steps and through pairs. */
final class Flood {
    private Flood() {}

    static Predicate<Cell> from(Cell start, int width, int height, Predicate<Cell> isOpen, Map<Cell, Cell> twins) {
        boolean[][] reached = new boolean[height][width];
        Queue<Cell> queue = new ArrayDeque<>();
        Consumer<Cell> visit = cell -> {
            if (cell.isWithin(width, height) && !reached[cell.y()][cell.x()] && isOpen.test(cell)) {
                reached[cell.y()][cell.x()] = true;
                queue.add(cell);
            }
        };
        visit.accept(start);
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            Direction.STRAIGHT.forEach(direction -> visit.accept(cell.step(direction)));
            visit.accept(twins.getOrDefault(cell, cell));
        }
        return cell -> reached[cell.y()][cell.x()];
    }
}
