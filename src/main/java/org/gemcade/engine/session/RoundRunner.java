package org.gemcade.engine.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.gemcade.engine.Agent;
import org.gemcade.engine.Ending;
import org.gemcade.engine.Event;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.Game;
import org.gemcade.engine.Input;
import org.gemcade.engine.Outcome;
import org.gemcade.engine.Recording;
import org.gemcade.engine.Replay;
import org.gemcade.engine.Round;
import org.gemcade.engine.SavedRound;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.View;
import org.gemcade.engine.draw.Text;
import org.jspecify.annotations.Nullable;

/** One round on show: its rules, its view, and the inputs on their way from people, agent or replay. */
final class RoundRunner {
    /** The seconds before the end that are counted down. */
    static final int LAST_SECONDS = 5;

    /** A resumed round's view hears only of events this recent: older ones have left no effect on show. */
    private static final int EFFECT_TICKS = Ticks.PER_SECOND;

    private final Game game;
    private final Recording recording;
    private final SearchQueue searches = new SearchQueue();
    private final View view;
    private final Agent agent;
    private final @Nullable Replay replay;
    private final List<Input> pending = new ArrayList<>();

    private RoundRunner(Game game, long seed, @Nullable Replay replay) {
        this.game = game;
        this.replay = replay;
        recording = new Recording(game, seed);
        view = game.view(round(), searches);
        agent = replay == null ? game.agent(round(), searches) : replay.script();
        lookAhead();
    }

    static RoundRunner toPlay(Game game, long seed) {
        return new RoundRunner(game, seed, null);
    }

    static RoundRunner toWatch(Game game, Replay replay) {
        return new RoundRunner(replay.configure(game), replay.seed(), replay);
    }

    /** Plays a saved round up to where it stood. Whatever was held down then is let go. */
    static RoundRunner toResume(Game game, SavedRound saved) {
        RoundRunner runner = toPlay(game, saved.seed());
        runner.recording.checkWork(saved.ticks());
        Agent script = saved.script();
        HeldInputs held = new HeldInputs();
        runner.pending.addAll(held.note(script.inputs()));
        for (int left = saved.ticks(); left > 0; left--) {
            // The agent is asked as it was then, in case it keeps count; its moves are in the script.
            List<Input> unused = runner.agent.inputs();
            runner.recording.tick(runner.takePending(), left <= EFFECT_TICKS ? runner.view::react : event -> {});
            runner.view.tick();
            runner.pending.addAll(held.note(script.inputs()));
            if (runner.recording.isOverworked()) {
                throw new FormatException(Recording.OVERWORKED);
            }
            if (runner.isOver()) {
                throw new FormatException(Text.of("error.badRound"));
            }
        }
        runner.pending.addAll(held.releases());
        return runner;
    }

    /** Returns this replay at its start. */
    RoundRunner again() {
        return new RoundRunner(game, Objects.requireNonNull(replay).seed(), replay);
    }

    int replayTicks() {
        return replay == null ? 0 : replay.ticks();
    }

    /** Plays a replay on in silence, by so many ticks at most, and tells whether it has reached a tick or its end. */
    boolean skipTowards(int tick, int most) {
        for (int left = most; left > 0 && recording.ticks() < tick && !isOver(); left--) {
            tick(event -> {});
        }
        return recording.ticks() >= tick || isOver();
    }

    Optional<SavedRound> save() {
        return isReplay() ? Optional.empty() : recording.save(pending);
    }

    Game game() {
        return game;
    }

    Round round() {
        return recording.round();
    }

    Recording recording() {
        return recording;
    }

    View view() {
        return view;
    }

    SearchQueue searches() {
        return searches;
    }

    boolean isReplay() {
        return replay != null;
    }

    void send(Input input) {
        if (!isReplay()) {
            pending.add(input);
        }
    }

    /** Tells whether the round has ended, or its replay has run out without an ending. */
    boolean isOver() {
        return recording.isOver(pending) || (replay != null && recording.ticks() >= replay.ticks());
    }

    /** Tells whether a tick of the rules could change anything. A waiting round's agent is given its turn here. */
    boolean hasWork() {
        if (isReplay() || !round().isWaiting()) {
            return true;
        }
        pending.addAll(agent.inputs());
        return !pending.isEmpty();
    }

    void tick(Consumer<Event> listener) {
        Consumer<Event> events = listener.andThen(view::react);
        if (hasWork()) {
            if (!isReplay() && !round().isWaiting()) {
                pending.addAll(agent.inputs());
            }
            long secondsBefore = secondsLeft();
            recording.tick(takePending(), events);
            lookAhead();
            announce(secondsBefore, events);
        }
        view.tick();
    }

    /** A replay's inputs are read a tick early, since they say whether it goes on from a lost ending. */
    private void lookAhead() {
        if (isReplay()) {
            pending.addAll(agent.inputs());
        }
    }

    private List<Input> takePending() {
        List<Input> inputs = List.copyOf(pending);
        pending.clear();
        return inputs;
    }

    private void announce(long secondsBefore, Consumer<Event> events) {
        Optional<Ending> ending = round().ending();
        if (ending.isPresent()) {
            events.accept(Event.of(ending.get().outcome() == Outcome.LOST ? Event.Kind.LOSS : Event.Kind.WIN));
        } else if (secondsLeft() < secondsBefore && secondsLeft() <= LAST_SECONDS && secondsLeft() > 0) {
            events.accept(Event.of(Event.Kind.COUNTDOWN));
        }
    }

    private long secondsLeft() {
        return round().timeLeft().map(Ticks::shownSeconds).orElse(Long.MAX_VALUE);
    }
}
