package org.gemcade.games.gems.solver;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.gems.item.ExtraTime;
import org.gemcade.games.gems.level.Plan;
import org.gemcade.games.gems.level.Verdict;
import org.gemcade.games.gems.world.Item;
import org.gemcade.games.gems.world.Player;
import org.gemcade.games.gems.world.World;

/**
 * Looks for a reason why a level cannot be won, whatever its monsters do. Every reason that it gives is certain, provided
 * that the level {@linkplain Plan#isModelled() is modelled}.
 */
final class Obstacles {
    private final Plan plan;
    private final World world;
    private final Survey survey;
    private final MoveGraph graph;
    private final Agenda agenda;
    private Optional<Verdict> found = Optional.empty();

    Obstacles(Plan plan, World world, Survey survey, Agenda agenda) {
        this.plan = plan;
        this.world = world;
        this.survey = survey;
        this.agenda = agenda;
        graph = survey.graph();
    }

    /** Gives the first reason to {@code answer}, if there is one. */
    void find(Consumer<Verdict> answer) {
        List<Runnable> checks =
                List.of(this::checkWalls, this::checkSlides, this::checkZones, this::checkKeys, this::checkTime);
        agenda.forEach(checks, check -> {
            if (found.isEmpty()) {
                check.run();
            }
        });
        agenda.then(() -> found.ifPresent(answer));
    }

    private void checkWalls() {
        agenda.spendOnBoard(world);
        List<Cell> walledIn = plan.walledInGems();
        if (!walledIn.isEmpty()) {
            reportGems("error.walledIn", walledIn);
        }
    }

    private void checkSlides() {
        agenda.spendOnBoard(world);
        List<Cell> missed = plan.cells().stream()
                .filter(cell ->
                        world.item(cell).filter(Item::isGem).isPresent() && graph.place(cell) == MoveGraph.NOWHERE)
                .collect(Collectors.toList());
        if (!missed.isEmpty()) {
            reportGems("error.slides", missed);
        }
    }

    private void checkZones() {
        List<Cell> stranded = survey.zones().stranded(0, world);
        if (!stranded.isEmpty()) {
            report(
                    Text.of(
                            "error.oneWay",
                            stranded.get(0).text(),
                            stranded.get(stranded.size() - 1).text()),
                    stranded);
        }
    }

    private void checkKeys() {
        survey.locks().findOutOfReach(world, 0, lockedIn -> {
            if (!lockedIn.isEmpty()) {
                reportGems("error.fewKeys", lockedIn);
            }
        });
    }

    /** Every move takes at least a step's time, and collects at most one gem. */
    private void checkTime() {
        if (world.ticksLeft().isEmpty()) {
            return;
        }
        agenda.spend(graph.size());
        int[] moves = new int[graph.size()];
        // The graph numbers its places breadth first, so the first move into a place ends a shortest way.
        for (int place = 0; place < graph.size(); place++) {
            for (int next : graph.moves(place)) {
                moves[next] = next > place && moves[next] == 0 ? moves[place] + 1 : moves[next];
            }
        }
        long ticks = world.ticksLeft().getAsInt();
        int nearest = Integer.MAX_VALUE;
        int farthest = 0;
        for (int place : graph.items()) {
            Item item = world.item(graph.cell(place)).orElseThrow();
            ticks += item instanceof ExtraTime ? Ticks.of(ExtraTime.GAIN) : 0;
            nearest = item.isGem() ? Math.min(nearest, moves[place]) : nearest;
            farthest = item.isGem() ? Math.max(farthest, moves[place]) : farthest;
        }
        int needed = Math.max(farthest, nearest + world.gemsLeft() - 1) * Player.STEP_TICKS;
        if (needed > ticks) {
            report(Text.of("error.littleTime", Ticks.clock(Ticks.toDuration(needed))), List.of());
        }
    }

    private void report(Text cause, List<Cell> cells) {
        found = Optional.of(Verdict.impossible(cause, List.copyOf(cells)));
    }

    /** Names the first of some gems, and counts the others. */
    private void reportGems(String key, List<Cell> gems) {
        Text first = Text.of(key, gems.get(0).text());
        report(gems.size() == 1 ? first : Text.of("error.moreGems", first, gems.size() - 1), gems);
    }
}
