package org.gemcade.games.maze;

import java.util.ArrayList;
import java.util.List;
import org.gemcade.engine.Button;
import org.gemcade.engine.Direction;
import org.gemcade.engine.Event;
import org.gemcade.engine.Input;
import org.gemcade.engine.Recording;
import org.gemcade.engine.Result;
import org.gemcade.engine.Ticks;
import org.gemcade.games.maze.rules.MazeRound;
import org.gemcade.games.maze.rules.Race;

/** Plays a round of the maze tick by tick, with the keys of a player in seat 0. */
final class Play {
    private final Recording recording;
    private final List<Event> events = new ArrayList<>();

    Play(MazeGame game, long seed) {
        recording = new Recording(game, seed);
    }

    MazeRound round() {
        return (MazeRound) recording.round();
    }

    List<Event.Kind> events() {
        return events.stream().map(Event::kind).toList();
    }

    Play send(Input... inputs) {
        recording.tick(List.of(inputs), events::add);
        return this;
    }

    Play ticks(int ticks) {
        for (int tick = 0; tick < ticks && round().ending().isEmpty(); tick++) {
            send();
        }
        return this;
    }

    /** Waits for the start, then taps each step and waits for it to end. */
    Play walk(List<Direction> steps) {
        ticks(round().countdownTicks());
        for (Direction step : steps) {
            send(new Input.Press(0, Button.towards(step)), new Input.Release(0, Button.towards(step)));
            while (!round().own().walker().isStanding()) {
                send();
            }
        }
        return this;
    }

    Result result() {
        ticks(Race.COUNTDOWN_TICKS + Race.RACE_TICKS + Ticks.PER_SECOND);
        return recording.result().orElseThrow();
    }
}
