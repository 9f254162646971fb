package org.gemcade.games.gems.solver;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import org.gemcade.engine.Cell;
import org.gemcade.games.gems.world.Item;
import org.gemcade.games.gems.world.World;

/** The next thing to fetch, and how many moves from it the places around it are. It steers a search and proves nothing. */
final class Leg {
    /** Distances are kept for places up to this many moves farther from the target than the player began. */
    private static final int DETOUR_MOVES = 8;

    private final Chart chart;
    private final Cell target;
    private final int radius;
    private final Map<Integer, Integer> distances = new HashMap<>();

    private Leg(Chart chart, World world, List<Integer> path) {
        this.chart = chart;
        target = chart.cell(path.get(0));
        radius = path.size() + DETOUR_MOVES;
        Set<Integer> onPath = new HashSet<>(path);
        Queue<Integer> queue = new ArrayDeque<>(List.of(path.get(0)));
        distances.put(path.get(0), 0);
        for (int distance = 1; distance <= radius; distance++) {
            for (int left = queue.size(); left > 0; left--) {
                for (int source : chart.movesBack(queue.remove())) {
                    boolean barred = chart.isShut(source, world) && !onPath.contains(source);
                    if (!barred && distances.putIfAbsent(source, distance) == null) {
                        queue.add(source);
                    }
                }
            }
        }
    }

    /**
     * Plans a leg to a wanted item, by a way that passes no door or slide that would leave the level unwinnable.
     *
     * @param skips how many nearer items to pass over, if there are that many more
     */
    static Optional<Leg> plan(Chart chart, Zones zones, World world, Predicate<Item> isWanted, int skips) {
        int from = chart.place(world.players().get(0).cell());
        if (from == Chart.NOWHERE) {
            return Optional.empty();
        }
        Map<Integer, Integer> cameFrom = new HashMap<>(Map.of(from, Chart.NOWHERE));
        Map<Integer, Boolean> hopefulZones = new HashMap<>(Map.of(zones.of(from), true));
        Queue<Integer> queue = new ArrayDeque<>(List.of(from));
        List<Integer> found = new ArrayList<>();
        while (!queue.isEmpty() && found.size() <= skips) {
            int place = queue.remove();
            if (place != from && world.item(chart.cell(place)).filter(isWanted).isPresent()) {
                found.add(place);
            }
            for (int next : chart.moves(place)) {
                if (cameFrom.putIfAbsent(next, place) == null
                        && hopefulZones.computeIfAbsent(
                                zones.of(next),
                                zone -> zones.stranded(next, world).isEmpty())
                        && (!chart.isShut(next, world) || isWorthAKey(chart, world, next))) {
                    queue.add(next);
                }
            }
        }
        if (found.isEmpty()) {
            return Optional.empty();
        }
        List<Integer> path = new ArrayList<>();
        for (int place = found.get(found.size() - 1);
                place != Chart.NOWHERE;
                place = cameFrom.getOrDefault(place, Chart.NOWHERE)) {
            path.add(place);
        }
        return Optional.of(new Leg(chart, world, path));
    }

    private static boolean isWorthAKey(Chart chart, World world, int door) {
        return world.players().get(0).keys() > 0
                && Locks.outOfReach(chart, world, door).isEmpty();
    }

    int movesFrom(Cell cell) {
        return distances.getOrDefault(chart.place(cell), radius + cell.distanceTo(target));
    }
}
