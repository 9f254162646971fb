package org.gemcade.games.moles;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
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

/** The arcade rules: waves that speed up, moles of several kinds at once, bombs, and a run of hits that multiplies. */
final class ArcadeRound implements Field {
    static final int LIVES = 3;

    private static final int WAVE_TICKS = 12 * Ticks.PER_SECOND;

    /** From one group of moles to the next, and how long each stays: in the first wave, less in each, and at least. */
    private static final int FIRST_BEAT_TICKS = 76;

    private static final int LEAST_BEAT_TICKS = 48;
    private static final int FIRST_STAY_TICKS = 120;
    private static final int LEAST_STAY_TICKS = 70;
    private static final int FASTER_TICKS = 5;

    /** Two more waves bring one more mole at a time, up to so many. */
    private static final int LARGEST_GROUP = 3;

    /** A hole stays taken for this long after its mole has gone, and a second swing at one just hit is no miss. */
    private static final int LEAVING_TICKS = 36;

    private static final int BOMB_PERCENT = 14;
    private static final int GOLDEN_PERCENT = 8;
    private static final int HELMET_PERCENT = 18;
    private static final int HITS_PER_MULTIPLE = 4;
    private static final int MOST_MULTIPLE = 8;

    private final int size;
    private final int lengthTicks;
    private final Rng rng;
    private final Cursor cursor;
    private final List<Mole> moles = new ArrayList<>();
    private int now;
    private int nextBeat;
    private int score;
    private int lives = LIVES;
    private int run;
    private int longestRun;

    ArcadeRound(int size, int lengthTicks, long seed) {
        this.size = size;
        this.lengthTicks = lengthTicks;
        rng = new Rng(seed);
        cursor = new Cursor(size, size);
    }

    @Override
    public void tick(List<Input> inputs, Consumer<Event> events) {
        now++;
        for (Input input : inputs) {
            swingOf(input).filter(hole -> lives > 0).ifPresent(hole -> swing(hole, events));
        }
        cursor.tick();
        moles.replaceAll(mole -> isOver() || now - mole.rose() >= stayTicks(mole.kind()) ? mole.ducking(now) : mole);
        moles.removeIf(mole -> now - mole.left().orElse(now) >= LEAVING_TICKS);
        if (now >= nextBeat && !isOver()) {
            nextBeat = now + Math.max(LEAST_BEAT_TICKS, FIRST_BEAT_TICKS - FASTER_TICKS * (wave() - 1));
            for (int count = 1 + rng.nextInt(Math.min(LARGEST_GROUP, 1 + wave() / 2)); count > 0; count--) {
                raise(events);
            }
        }
    }

    private int stayTicks(Mole.Kind kind) {
        int usual = Math.max(LEAST_STAY_TICKS, FIRST_STAY_TICKS - FASTER_TICKS * (wave() - 1));
        return usual * kind.stayThirds / 3;
    }

    private void raise(Consumer<Event> events) {
        List<Cell> free = new ArrayList<>();
        for (int hole = 0; hole < size * size; hole++) {
            free.add(new Cell(hole % size, hole / size));
        }
        moles.forEach(mole -> free.remove(mole.hole()));
        if (!free.isEmpty()) {
            Cell hole = rng.pick(free);
            moles.add(Mole.rising(hole, now).as(nextKind()));
            events.accept(Event.at(Event.Kind.JUMP, hole));
        }
    }

    private Mole.Kind nextKind() {
        int roll = rng.nextInt(100);
        if (roll < BOMB_PERCENT) {
            return Mole.Kind.BOMB;
        }
        if (roll < BOMB_PERCENT + GOLDEN_PERCENT) {
            return Mole.Kind.GOLDEN;
        }
        return wave() > 1 && roll >= 100 - HELMET_PERCENT ? Mole.Kind.HELMETED : Mole.Kind.PLAIN;
    }

    private void swing(Cell hole, Consumer<Event> events) {
        for (int index = 0; index < moles.size(); index++) {
            Mole mole = moles.get(index);
            if (mole.hole().equals(hole) && (mole.isUp() || mole.wasHit())) {
                moles.set(index, mole.isUp() ? strike(mole, events) : mole);
                return;
            }
        }
        run = 0;
        events.accept(Event.at(Event.Kind.MISS, hole));
    }

    private Mole strike(Mole mole, Consumer<Event> events) {
        if (mole.kind() == Mole.Kind.HELMETED) {
            events.accept(Event.at(Event.Kind.MOVE, mole.hole()));
            return mole.as(Mole.Kind.BAREHEADED);
        }
        if (mole.kind() == Mole.Kind.BOMB) {
            lives--;
            run = 0;
            events.accept(Event.at(Event.Kind.HIT, mole.hole()));
        } else {
            int points = multiple() * points(mole.kind());
            score += points;
            longestRun = Math.max(longestRun, ++run);
            events.accept(Event.at(mole.kind() == Mole.Kind.GOLDEN ? Event.Kind.BONUS : Event.Kind.PICKUP, mole.hole())
                    .withAmount(points));
        }
        return mole.hit(now);
    }

    static int points(Mole.Kind kind) {
        return MoleRound.POINTS_PER_HIT * kind.worth;
    }

    /** Returns the wave, counted from 1. */
    int wave() {
        return 1 + Math.min(now, lengthTicks - 1) / WAVE_TICKS;
    }

    /** Returns what the next hit's points are multiplied by. */
    int multiple() {
        return Math.min(MOST_MULTIPLE, 1 + run / HITS_PER_MULTIPLE);
    }

    private boolean isOver() {
        return lives == 0 || now >= lengthTicks;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Cursor cursor() {
        return cursor;
    }

    @Override
    public List<Mole> visitors() {
        return moles;
    }

    @Override
    public int score(int player) {
        return score;
    }

    @Override
    public OptionalInt lives(int player) {
        return OptionalInt.of(lives);
    }

    @Override
    public int livesLost() {
        return LIVES - lives;
    }

    @Override
    public Optional<Duration> timeLeft() {
        return Optional.of(Ticks.toDuration(lengthTicks - now));
    }

    @Override
    public Optional<Ending> ending() {
        if (!isOver()) {
            return Optional.empty();
        }
        return Optional.of(Ending.of(
                Outcome.FINISHED,
                Text.of(lives == 0 ? "moles.arcade.noLives" : "result.timeUp"),
                Text.of("moles.arcade.score", score, wave()),
                Text.of("moles.arcade.longestRun", longestRun)));
    }
}
