package org.gemcade.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gemcade.engine.draw.Text;

/**
 * A round together with the record of its inputs. Every round is played through one, by people, solver or replay.
 *
 * @hidden
 */
@Internal
public final class Recording {
    /** Why a round that {@link #isOverworked()} is refused. */
    public static final Text OVERWORKED = Text.of("error.overworked");

    private final Game game;
    private final long seed;
    private final Round round;
    private final List<Script.Entry> entries = new ArrayList<>();
    private final long maxWorkTicks;
    private final int maxTicks;
    private boolean replayable;
    private int ticks;

    /** Starts a round. */
    public Recording(Game game, long seed) {
        this.game = game;
        this.seed = seed;
        round = game.start(seed);
        maxWorkTicks = Replay.MAX_WORK / Math.max(1, round.creaturesPerTick());
        maxTicks = (int) Math.min(Replay.MAX_TICKS, maxWorkTicks);
        replayable = !game.isLive();
    }

    /** Returns the round, to be read only. */
    public Round round() {
        return round;
    }

    /** Returns the ticks played so far. */
    public int ticks() {
        return ticks;
    }

    /**
     * Refuses to play this round for longer than a replay of it may last.
     *
     * @throws FormatException if so many ticks are past the limit on work
     */
    public void checkWork(int wantedTicks) {
        if (wantedTicks > maxTicks) {
            throw new FormatException(Text.of("error.work", round.creaturesPerTick(), maxTicks, wantedTicks));
        }
    }

    /** Plays and records one tick. */
    public void tick(List<Input> inputs, Consumer<Event> events) {
        replayable &= ticks < maxTicks && entries.size() + inputs.size() <= Replay.MAX_INPUTS;
        if (replayable) {
            inputs.forEach(input -> entries.add(new Script.Entry(ticks, input)));
        }
        ticks++;
        round.tick(inputs, events);
        replayable &= !isOverworked();
    }

    /** Returns the work so far in ticks of play, with those that rewinding played again. */
    long workTicks() {
        Rewind rewind = round.rewind().orElse(null);
        return ticks + (rewind == null ? 0 : rewind.extraTicks());
    }

    /** Tells whether the work so far is past the limit of a replay, which rewinding can be within its ticks. */
    public boolean isOverworked() {
        return workTicks() > maxWorkTicks;
    }

    /** Tells whether the round has an ending, and the next tick's inputs do not rewind it from there. */
    public boolean isOver(List<Input> coming) {
        return round.ending().isPresent()
                && !(round.rewind().filter(Rewind::isPossible).isPresent()
                        && coming.contains(new Input.Press(0, Button.UNDO)));
    }

    /**
     * Returns the round so far, or empty if it is live or past the limits of a replay.
     *
     * @param coming the inputs that wait for the next tick
     */
    public Optional<SavedRound> save(List<Input> coming) {
        return replayable && entries.size() + coming.size() <= Replay.MAX_INPUTS
                ? Optional.of(new SavedRound(script(coming), (game.id() + " " + game.currentSetup()).strip()))
                : Optional.empty();
    }

    private Script script(List<Input> coming) {
        List<Script.Entry> all = new ArrayList<>(entries);
        coming.forEach(input -> all.add(new Script.Entry(ticks, input)));
        return new Script(game.id(), game.rulesVersion(), game.options(), seed, all, ticks);
    }

    /** Returns the scores so far, player one's first. */
    public List<Integer> scores() {
        List<Integer> scores = new ArrayList<>();
        for (int player = 0; player < game.players(); player++) {
            scores.add(round.score(player));
        }
        return List.copyOf(scores);
    }

    /** Returns the result, once the round has ended. */
    public Optional<Result> result() {
        return round.ending().map(ending -> {
            Tally tally = new Tally(ending.outcome(), scores(), round.livesLost(), ticks, round.hadHelp());
            return new Result(game, ending, tally, replayable ? new Replay(script(List.of()), tally) : null);
        });
    }
}
