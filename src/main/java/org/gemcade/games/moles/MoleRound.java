package org.gemcade.games.moles;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Cursor;
import org.gemcade.engine.Ending;
import org.gemcade.engine.Event;
import org.gemcade.engine.Input;
import org.gemcade.engine.Outcome;
import org.gemcade.engine.Rng;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.draw.Text;

/** The rules of whack-a-mole: moles come on a fixed beat, and each can be hit once before the next is due. */
final class MoleRound implements Field {
    static final int POINTS_PER_HIT = 10;

    private final int size;
    private final int lengthTicks;
    private final int intervalTicks;
    private final Rng rng;
    private final Cursor cursor;
    private Mole mole;
    private Optional<Mole> previous = Optional.empty();
    private int now;
    private int swings;
    private int hits;
    private int reactionTicks;

    MoleRound(int size, int lengthTicks, int intervalTicks, long seed) {
        this.size = size;
        this.lengthTicks = lengthTicks;
        this.intervalTicks = intervalTicks;
        rng = new Rng(seed);
        cursor = new Cursor(size, size);
        mole = Mole.rising(hole(rng.nextInt(size * size)), now);
    }

    /** Takes the inputs before the next mole comes, since they were aimed at the one on show. */
    @Override
    public void tick(List<Input> inputs, Consumer<Event> events) {
        now++;
        for (Input input : inputs) {
            swingOf(input).ifPresent(hole -> swing(hole, events));
        }
        cursor.tick();
        if (now == lengthTicks) {
            mole = mole.ducking(now);
        } else if (now % intervalTicks == 0) {
            previous = Optional.of(mole.ducking(now));
            mole = Mole.rising(holeOtherThan(mole.hole()), now);
            events.accept(Event.at(Event.Kind.JUMP, mole.hole()));
        }
    }

    private void swing(Cell hole, Consumer<Event> events) {
        swings++;
        if (mole.isUp() && mole.hole().equals(hole)) {
            hits++;
            reactionTicks += now - mole.rose();
            mole = mole.hit(now);
            events.accept(Event.at(Event.Kind.PICKUP, hole).withAmount(POINTS_PER_HIT));
        } else {
            events.accept(Event.at(Event.Kind.MISS, hole));
        }
    }

    private Cell holeOtherThan(Cell last) {
        int holes = size * size;
        return hole((last.y() * size + last.x() + 1 + rng.nextInt(holes - 1)) % holes);
    }

    private Cell hole(int number) {
        return new Cell(number % size, number / size);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Cursor cursor() {
        return cursor;
    }

    /** Returns the latest mole, up or not. */
    Mole mole() {
        return mole;
    }

    @Override
    public List<Mole> visitors() {
        return previous.map(before -> List.of(before, mole)).orElse(List.of(mole));
    }

    /** Returns how many moles have yet to come up. */
    int molesToCome() {
        return moles() - 1 - mole.rose() / intervalTicks;
    }

    private int moles() {
        return (lengthTicks + intervalTicks - 1) / intervalTicks;
    }

    @Override
    public int score(int player) {
        return hits * POINTS_PER_HIT;
    }

    @Override
    public Optional<Duration> timeLeft() {
        return Optional.of(Ticks.toDuration(lengthTicks - now));
    }

    @Override
    public Optional<Ending> ending() {
        if (now < lengthTicks) {
            return Optional.empty();
        }
        return Optional.of(Ending.of(
                Outcome.FINISHED,
                Text.of(hits == moles() ? "moles.perfect" : "result.timeUp"),
                Text.of("moles.result.score", score(0), moles() * POINTS_PER_HIT),
                swings == 0
                        ? Text.of("moles.result.noAccuracy")
                        : Text.of("moles.result.accuracy", 100L * hits / swings, hits, swings),
                hits == 0
                        ? Text.of("moles.result.noReaction")
                        : Text.of(
                                "moles.result.reaction",
                                Ticks.toDuration(reactionTicks).toMillis() / hits)));
    }
}
