package org.gemcade.games.gems.level;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Rng;

/** The classic random level: walls and gems strewn over an open board. */
final class Scatter {
    private static final int WALL_PERCENT = 15;
    private static final int GEM_PERCENT = 10;

    /** A board on which the start is cut off from more of the floor than this is dealt again. */
    private static final int MAX_CUT_OFF_PERCENT = 3;

    private Scatter() {}

    /** Returns the rows. Floor that cannot be reached becomes wall, so every gem can be. */
    static List<String> rows(long seed, int width, int height) {
        Rng random = new Rng(seed);
        List<Cell> cells = new ArrayList<>();
        for (int index = 0; index < width * height; index++) {
            cells.add(new Cell(index % width, index / width));
        }
        while (true) {
            random.shuffle(cells);
            List<Cell> floor = cells.subList(cells.size() * WALL_PERCENT / 100, cells.size());
            Predicate<Cell> reached = Flood.from(floor.get(0), width, height, new HashSet<>(floor)::contains, Map.of());
            List<Cell> connected = floor.stream().filter(reached).collect(Collectors.toList());
            if (100 * (floor.size() - connected.size()) <= MAX_CUT_OFF_PERCENT * floor.size()) {
                return draw(connected, width, height);
            }
        }
    }

    /** The floor is in random order: its first cell is the start, and the next ones get the gems. */
    private static List<String> draw(List<Cell> floor, int width, int height) {
        char[][] letters = new char[height][width];
        Stream.of(letters).forEach(row -> Arrays.fill(row, Legend.WALL));
        int gems = Math.max(1, (floor.size() * GEM_PERCENT + 50) / 100);
        for (int i = 0; i < floor.size(); i++) {
            letters[floor.get(i).y()][floor.get(i).x()] = i == 0 ? Legend.START : i <= gems ? Legend.GEM : Legend.FLOOR;
        }
        return Stream.of(letters).map(String::new).collect(Collectors.toList());
    }
}
