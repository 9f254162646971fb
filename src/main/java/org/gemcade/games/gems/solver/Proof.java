package org.gemcade.games.gems.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gemcade.engine.Button;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;
import org.gemcade.engine.Game;
import org.gemcade.engine.Input;
import org.gemcade.engine.Outcome;
import org.gemcade.engine.Recording;
import org.gemcade.engine.Result;
import org.gemcade.games.gems.rules.GemRound;
import org.gemcade.games.gems.world.Player;
import org.gemcade.games.gems.world.World;

/** Turns a search's win into what a person would do: keys to press, and cells to pass. */
final class Proof {
    private final Player player;
    private final Map<Integer, Direction> presses;
    private final List<Cell> route = new ArrayList<>();
    private Cell last;

    private Proof(World world, Attempt.Win win) {
        player = world.players().get(0);
        presses = Trail.presses(win.trail());
        last = player.destination();
    }

    /** Plays a win again by its keys, through the same door as a person's, and keeps it only if it still is one. */
    static Optional<Verdict> of(Game game, long seed, Attempt.Win win) {
        Recording recording = new Recording(game, seed);
        Proof proof = new Proof(((GemRound) recording.round()).world(), win);
        while (recording.ticks() < win.ticks() && recording.round().ending().isEmpty()) {
            recording.tick(proof.keys(recording.ticks()), event -> {});
            proof.follow();
        }
        return recording
                .result()
                .filter(result -> result.outcome() == Outcome.WON && result.livesLost() == 0)
                .flatMap(Result::replay)
                .map(replay -> new Verdict.Won(replay, List.copyOf(proof.route)));
    }

    /** Returns the cells that a win passes, from the world in which its search began. */
    static List<Cell> route(World start, Attempt.Win win) {
        World world = start.copy();
        Proof proof = new Proof(world, win);
        while (world.now() < win.ticks() && !world.isOver()) {
            Optional<Direction> press = Optional.ofNullable(proof.presses.get(world.now()));
            world.tick((anyone, isOpen) -> press.filter(isOpen), event -> {});
            proof.follow();
        }
        return List.copyOf(proof.route);
    }

    /** A key stays down through a straight run, and comes up just before its last step ends. */
    private List<Input> keys(int tick) {
        Direction starting = presses.get(tick);
        if (starting != null && starting != presses.get(tick - Player.STEP_TICKS)) {
            return List.of(new Input.Press(0, Button.towards(starting)));
        }
        Direction ending = presses.get(tick + 1 - Player.STEP_TICKS);
        return ending != null && ending != presses.get(tick + 1)
                ? List.of(new Input.Release(0, Button.towards(ending)))
                : List.of();
    }

    private void follow() {
        if (!player.destination().equals(last)) {
            last = player.destination();
            route.add(last);
        }
    }
}
