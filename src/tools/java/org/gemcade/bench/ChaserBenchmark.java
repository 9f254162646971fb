package org.gemcade.bench;

import java.util.ArrayList;
import java.util.List;
import org.gemcade.engine.Button;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Input;
import org.gemcade.engine.Rng;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Plan;
import org.gemcade.games.gems.rules.GemRound;
import org.gemcade.games.gems.tile.Floor;
import org.gemcade.games.gems.world.Monster;
import org.gemcade.games.gems.world.Player;
import org.gemcade.games.gems.world.World;

/**
 * Compares a tick with 500 chasers to one with 50, on the same board and after a player who keeps walking.
 *
 * <p>Chasers share one distance field for each player, so the aim is a ratio under 3.
 */
public final class ChaserBenchmark {
    private static final int SIDE = 200;
    private static final int FEW = 50;
    private static final int MANY = 500;
    private static final int ROUNDS = 21;
    private static final int WARM_UP_ROUNDS = 5;

    /** The player walks along the top row, always to a new cell, and ends before a chaser from the lower half arrives. */
    private static final int TICKS = (SIDE - 2) * Player.STEP_TICKS;

    private ChaserBenchmark() {}

    /** Prints the median tick of each, and their ratio. */
    public static void main(String[] args) {
        List<GemGame> games = List.of(game(FEW), game(MANY));
        double[][] wall = new double[games.size()][ROUNDS];
        double[][] cpu = new double[games.size()][ROUNDS];
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            for (int game = 0; game < games.size(); game++) {
                GemRound played = (GemRound) games.get(game).start(0);
                Stopwatch watch = Stopwatch.start();
                walk(played);
                wall[game][Math.max(0, round)] = watch.wallMillis();
                cpu[game][Math.max(0, round)] = watch.cpuMillis();
            }
        }
        print("wall", wall);
        print("CPU", cpu);
    }

    private static void walk(GemRound round) {
        for (int tick = 0; tick < TICKS; tick++) {
            round.tick(tick == 0 ? List.of(new Input.Press(0, Button.RIGHT)) : List.of(), event -> {});
        }
        World world = round.world();
        if (world.players().get(0).cell().x() != SIDE - 2
                || !world.monsters().stream().allMatch(Monster::isWalking)) {
            throw new AssertionError("The player and the chasers were to keep walking");
        }
    }

    private static GemGame game(int chasers) {
        Plan plan = Level.random(0, SIDE, SIDE).plan();
        List<StringBuilder> rows = plan.rows().stream()
                .map(row -> new StringBuilder(row.replace('p', 'o')))
                .toList();
        rows.get(0).replace(0, SIDE, "p" + "o".repeat(SIDE - 1));
        List<Cell> lairs = new ArrayList<>(plan.cells().stream()
                .filter(cell -> cell.y() >= SIDE / 2 && plan.stack(cell).top() instanceof Floor)
                .toList());
        new Rng(0).shuffle(lairs);
        lairs.subList(0, chasers).forEach(cell -> rows.get(cell.y()).setCharAt(cell.x(), 'c'));
        return new GemGame(Level.parse(String.join("\n", rows)));
    }

    private static void print(String clock, double[][] millis) {
        double few = Stopwatch.percentile(millis[0], 50) * 1000 / TICKS;
        double many = Stopwatch.percentile(millis[1], 50) * 1000 / TICKS;
        System.out.printf(
                "%s per tick: %d chasers %.1f us, %d chasers %.1f us, ratio %.2f%n",
                clock, FEW, few, MANY, many, many / few);
    }
}
