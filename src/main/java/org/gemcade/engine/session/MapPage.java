package org.gemcade.engine.session;

import java.util.ArrayList;
import java.util.List;
import org.gemcade.engine.LevelSeries;

/**
 * The levels that the map shows at once: a world, or a part of a long one.
 *
 * @param world the same word for the pages of one world
 */
record MapPage(String world, int first, int last) {
    private static final int MAX_LEVELS = 10;

    /** Cuts a campaign into pages. */
    static List<MapPage> of(LevelSeries series) {
        List<MapPage> pages = new ArrayList<>();
        int first = 1;
        for (int number = 1; number <= series.size(); number++) {
            String world = series.world(number);
            if (number == series.size()
                    || number - first + 1 == MAX_LEVELS
                    || !world.equals(series.world(number + 1))) {
                pages.add(new MapPage(world, first, number));
                first = number + 1;
            }
        }
        return List.copyOf(pages);
    }

    int size() {
        return last - first + 1;
    }

    boolean holds(int number) {
        return number >= first && number <= last;
    }
}
