package org.gemcade.games.gems.solver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;
import org.gemcade.engine.Rng;
import org.gemcade.games.gems.item.Heart;
import org.gemcade.games.gems.item.Key;
import org.gemcade.games.gems.world.Item;
import org.gemcade.games.gems.world.Player;
import org.gemcade.games.gems.world.World;
import org.jspecify.annotations.Nullable;

/**
 * One greedy search for a win. It always goes on from the state with the most items fetched and, among those, the earliest
 * expected arrival at the next; when that leads nowhere it falls back on earlier states. A move is played only when its
 * turn comes, so an easy level costs little more than playing it once.
 */
final class Attempt {
    /** A move still to go counts as this many ticks: above the true cost, so that the search presses on. */
    private static final int TICKS_PER_MOVE_AHEAD = 2 * Player.STEP_TICKS;

    /** Waiting states are dropped once they hold about this many monsters and rows between them. */
    private static final int MEMORY_OBJECTS = 1_500_000;

    /** A win, and the tick at which it came. */
    record Win(@Nullable Trail trail, int ticks) {}

    /**
     * @param haul stands for the set of items taken and doors opened
     * @param run the direction in which the player can go on without hesitating
     */
    private record State(
            World world,
            int fetched,
            long haul,
            Leg leg,
            @Nullable Direction run,
            @Nullable Trail trail) {}

    /** A move, or with no direction a wait, that has not been played yet. */
    private record Option(
            State from, @Nullable Direction direction, Cell landing, int fetched, long estimate, int order) {}

    private record Visit(long haul, Cell cell) {}

    private static final Comparator<Option> MOST_PROMISING = Comparator.comparingInt(
                    (Option option) -> -option.fetched())
            .thenComparingLong(Option::estimate)
            .thenComparingInt(option -> -option.order());

    private final Chart chart;
    private final Zones zones;
    private final int number;
    private final Rng random;
    private final int maxOptions;
    private final PriorityQueue<Option> options = new PriorityQueue<>(MOST_PROMISING);

    /** The times, in hesitations, at which each cell was reached with each haul. */
    private final Map<Visit, List<Integer>> visits = new HashMap<>();

    private Optional<Win> win = Optional.empty();
    private int offered;
    private int mostFetched;
    private int nodesSinceProgress;

    /** Later attempts fetch things in other orders, wait longer and persist more. */
    Attempt(World start, Chart chart, Zones zones, int number) {
        this.chart = chart;
        this.zones = zones;
        this.number = number;
        random = new Rng(number);
        maxOptions = Math.max(500, MEMORY_OBJECTS / (start.monsters().size() + start.height()));
        plan(start).ifPresent(leg -> offer(new State(start, 0, 0, leg, null, null)));
    }

    Optional<Win> win() {
        return win;
    }

    boolean isFinished() {
        return win.isPresent() || options.isEmpty() || nodesSinceProgress > 1500 + 250 * number;
    }

    /** Tries the most promising option, and tells whether that took a node: a move played through the rules. */
    boolean advance() {
        Option option = options.remove();
        State from = option.from();
        Direction direction = option.direction();
        int pause = pause(from, direction);
        if (!visit(
                from,
                option.landing(),
                from.world().now() + pause + (direction == null ? 0 : Player.STEP_TICKS),
                false)) {
            return false;
        }
        nodesSinceProgress++;
        World world = from.world().copy();
        if (Pace.stand(world, pause)) {
            Trail trail = direction == null ? from.trail() : new Trail(world.now(), direction, from.trail());
            if (direction == null || Pace.move(world, direction)) {
                visit(
                        from,
                        option.landing(),
                        from.world().now() + pause + (direction == null ? 0 : Player.STEP_TICKS),
                        true);
                arrive(option, world, trail);
            }
        }
        return true;
    }

    private static int pause(State from, @Nullable Direction direction) {
        if (direction == null) {
            return Pace.WAIT_TICKS;
        }
        return direction == from.run() ? 0 : Pace.HESITATION_TICKS;
    }

    /** Tells whether a cell may be reached at a time: not twice at once, and only so often with one haul. */
    private boolean visit(State from, Cell cell, int tick, boolean record) {
        List<Integer> times = visits.computeIfAbsent(new Visit(from.haul(), cell), visit -> new ArrayList<>());
        int time = tick / Pace.HESITATION_TICKS;
        if (times.size() >= 10 + 6 * (number % 4) || times.contains(time)) {
            return false;
        }
        return !record || times.add(time);
    }

    private void arrive(Option option, World world, @Nullable Trail trail) {
        if (world.gemsLeft() == 0) {
            win = Optional.of(new Win(trail, world.now()));
            return;
        }
        State from = option.from();
        Cell left = from.world().players().get(0).cell();
        Cell cell = world.players().get(0).cell();
        boolean took = from.world().item(cell).isPresent() && world.item(cell).isEmpty();
        boolean opened = !from.world().tile(cell).equals(world.tile(cell));
        boolean crossed =
                chart.place(cell) == Chart.NOWHERE || zones.of(chart.place(cell)) != zones.of(chart.place(left));
        if ((opened || crossed) && !isHopeful(world, chart.place(cell))) {
            return;
        }
        long haul = took || opened ? from.haul() ^ new Rng(chart.place(cell)).nextLong() : from.haul();
        Direction direction = option.direction();
        Direction run = direction != null && left.step(direction).equals(cell) ? direction : null;
        if (option.fetched() > mostFetched) {
            mostFetched = option.fetched();
            nodesSinceProgress = 0;
        }
        Optional<Leg> leg = took || opened || crossed ? plan(world) : Optional.of(from.leg());
        leg.ifPresent(next -> offer(new State(world, option.fetched(), haul, next, run, trail)));
    }

    private boolean isHopeful(World world, int place) {
        return place != Chart.NOWHERE
                && zones.stranded(place, world).isEmpty()
                && Locks.outOfReach(chart, world, place).isEmpty();
    }

    private Optional<Leg> plan(World world) {
        int skips = number > 0 && random.nextInt(6) == 0 ? 1 : 0;
        return Leg.plan(chart, zones, world, item -> isWanted(item, world), skips);
    }

    /** Gems always, and keys while doors outnumber them. Every other attempt also fetches whatever else may help. */
    private boolean isWanted(Item item, World world) {
        if (item instanceof Key) {
            return world.players().get(0).keys()
                    < chart.doors().stream()
                            .filter(door -> chart.isShut(door, world))
                            .count();
        }
        return item.isGem() || (number % 2 == 1 && !(item instanceof Heart));
    }

    private void offer(State state) {
        Player player = state.world().players().get(0);
        offer(state, null, player.cell());
        for (Direction direction : Direction.STRAIGHT) {
            Cell landing = Chart.landing(state.world(), player.cell(), direction, player.keys() > 0);
            if (!landing.equals(player.cell())) {
                offer(state, direction, landing);
            }
        }
        if (options.size() > maxOptions) {
            List<Option> best = new ArrayList<>();
            while (best.size() < maxOptions / 2) {
                best.add(options.remove());
            }
            options.clear();
            options.addAll(best);
        }
    }

    private void offer(State state, @Nullable Direction direction, Cell landing) {
        World world = state.world();
        boolean fetches = direction != null
                && world.item(landing).filter(item -> isWanted(item, world)).isPresent();
        long estimate = world.now()
                + pause(state, direction)
                + (direction == null ? 0 : Player.STEP_TICKS)
                + (fetches ? 0 : (long) TICKS_PER_MOVE_AHEAD * state.leg().movesFrom(landing));
        options.add(new Option(state, direction, landing, state.fetched() + (fetches ? 1 : 0), estimate, offered++));
    }
}
