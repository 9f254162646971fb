package org.gemcade.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Errors;
import org.jspecify.annotations.Nullable;

/**
 * Plays a replay through the rules in slices, asks the computer about each of its moves, and compares the claim. It needs no
 * display, and serves one thread.
 *
 * @since 0.2.0
 */
public final class ReplayCheck implements Search<ReplayCheck.Report> {
    /** Ticks times creatures: a few milliseconds. */
    private static final int SLICE_WORK = 20_000;

    /** The least that a tick is charged, since one hunter may flood the whole board. */
    private static final int MIN_TICK_WORK = 50;

    /** What the inputs really give. Immutable. */
    public static final class Report {
        private final Optional<Result> result;
        private final boolean falseMove;
        private final List<Text> faults;

        private Report(Optional<Result> result, boolean falseMove, List<Text> faults) {
            this.result = result;
            this.falseMove = falseMove;
            this.faults = faults;
        }

        /** Returns the result that the inputs give, or empty if the round is not over when the replay ends. */
        public Optional<Result> result() {
            return result;
        }

        /** Tells whether it has a computer's move that the computer would not make. */
        public boolean hasFalseMove() {
            return falseMove;
        }

        /** Returns why the replay does not hold, in English; none if it does. */
        public List<String> faults() {
            return Errors.inEnglish(faults);
        }

        /** Tells whether the replay gives what it claims. */
        public boolean holds() {
            return faults.isEmpty();
        }

        /** Returns the faults as one line, to translate by the phrases of any game. */
        public Text text() {
            return Errors.joined("error.both", faults);
        }

        /** Returns {@link #text()} in English. */
        @Override
        public String toString() {
            return Errors.inEnglish(text());
        }
    }

    private final Replay replay;
    private final Recording recording;
    private final Agent script;
    private final Agent computer;
    private final Queue<Input.Choice> doubts = new ArrayDeque<>();
    private @Nullable Search<Boolean> inquiry;
    private List<Input> inputs = List.of();
    private OptionalInt falseMoveTick = OptionalInt.empty();

    /**
     * Sets the round up, and plays none of it.
     *
     * @throws IllegalArgumentException as {@link Replay#configure} does, and for a replay past the limit on work
     */
    public ReplayCheck(Replay replay, Game game) {
        this.replay = replay;
        Game configured = replay.configure(game);
        recording = new Recording(configured, replay.seed());
        recording.checkWork(replay.ticks());
        script = replay.script();
        // Its searches are never run: it is only asked about moves.
        computer = configured.agent(recording.round(), new Searches() {
            @Override
            public <T> Runnable start(Search<T> search, Consumer<T> answer) {
                return () -> {};
            }
        });
        takeInputs();
    }

    /** Returns how much has been played, from 0 to 1. */
    public double progress() {
        return (double) recording.ticks() / Math.max(1, replay.ticks());
    }

    @Override
    public Optional<Report> advance(BooleanSupplier stopped) {
        long start = recording.workTicks();
        int tickWork = Math.max(MIN_TICK_WORK, recording.round().creaturesPerTick());
        while ((recording.workTicks() - start) * tickWork < SLICE_WORK && !isOver() && !stopped.getAsBoolean()) {
            if (!doubts.isEmpty()) {
                if (inquiry == null) {
                    inquiry = computer.couldChoose(doubts.element());
                }
                inquiry.advance(stopped).ifPresent(this::settle);
                return Optional.empty();
            }
            recording.tick(inputs, event -> {});
            takeInputs();
        }
        return isOver() ? Optional.of(report()) : Optional.empty();
    }

    private boolean isOver() {
        return recording.ticks() >= replay.ticks() || recording.isOver(inputs) || recording.isOverworked();
    }

    /** One false move is enough, so none is looked for after it. */
    private void takeInputs() {
        inputs = script.inputs();
        for (Input input : inputs) {
            if (input instanceof Input.Choice choice && falseMoveTick.isEmpty() && !isOver()) {
                doubts.add(choice);
            }
        }
    }

    private void settle(boolean genuine) {
        doubts.remove();
        inquiry = null;
        if (!genuine) {
            falseMoveTick = OptionalInt.of(recording.ticks());
            doubts.clear();
        }
    }

    private Report report() {
        if (recording.isOverworked()) {
            return new Report(Optional.empty(), false, List.of(Recording.OVERWORKED));
        }
        Optional<Result> result = recording.result();
        List<Text> faults = new ArrayList<>();
        falseMoveTick.ifPresent(tick -> faults.add(Text.of("error.falseMove", tick)));
        result.ifPresentOrElse(
                played -> replay.claim().against(played.tally()).ifPresent(faults::add),
                () -> faults.add(Text.of("error.claims", replay.claim().text())));
        return new Report(result, falseMoveTick.isPresent(), List.copyOf(faults));
    }
}
