package org.gemcade.games.gems.generator;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.engine.Cell;

/** How a board repeats itself, which is most of what makes it look designed, and what makes it fair to two players. */
enum Symmetry {
    NONE,
    MIRROR,
    HALF_TURN,
    FOURFOLD;

    /** Returns a cell and the others that must look like it, each once. */
    List<Cell> images(Cell cell, int width, int height) {
        Cell across = new Cell(width - 1 - cell.x(), cell.y());
        Cell below = new Cell(cell.x(), height - 1 - cell.y());
        Cell opposite = new Cell(across.x(), below.y());
        Stream<Cell> images = switch (this) {
            case NONE -> Stream.of(cell);
            case MIRROR -> Stream.of(cell, across);
            case HALF_TURN -> Stream.of(cell, opposite);
            case FOURFOLD -> Stream.of(cell, opposite, across, below);
        };
        return images.distinct().collect(Collectors.toList());
    }
}
