package org.gemcade.games.maze.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.gemcade.engine.Direction;
import org.gemcade.engine.Ticks;

/** One race, from its countdown to its end. It is advanced by ticks, takes steps between them, and is not thread-safe. */
public final class Race {
    /** The most racers in a race. */
    public static final int MAX_RACERS = 4;

    /** How long the countdown lasts. */
    public static final int COUNTDOWN_TICKS = 3 * Ticks.PER_SECOND;

    /** How long a race lasts after its countdown. */
    public static final int RACE_TICKS = 30 * Ticks.PER_SECOND;

    /** The most time that the first finisher leaves to the others. */
    public static final int LAST_CALL_TICKS = 5 * Ticks.PER_SECOND;

    /** A racer earns one step in this many ticks, which caps the pace at ten steps a second. */
    public static final int STEP_TICKS = 6;

    /** How many unused steps a racer may save up, so that steps which a network has bunched still count. */
    public static final int SAVED_STEPS = 4;

    private final Portals portals;
    private final List<Racer> racers;
    private final List<Integer> order = new ArrayList<>();
    private final int[] earnedTicks;
    private int countdown = COUNTDOWN_TICKS;
    private int ticksLeft = RACE_TICKS;

    /** Starts the countdown for two to four racers. */
    public Race(int racers, long seed) {
        if (racers < 2 || racers > MAX_RACERS) {
            throw new IllegalArgumentException("A race takes 2 to " + MAX_RACERS + " racers, not " + racers);
        }
        this.portals = new Portals(seed);
        this.racers = new ArrayList<>(Collections.nCopies(racers, Racer.AT_START));
        this.earnedTicks = new int[racers];
        for (int racer = 0; racer < racers; racer++) {
            order.add(racer);
            earnedTicks[racer] = STEP_TICKS;
        }
    }

    /** Lets a sixtieth of a second pass. */
    public void tick() {
        if (isOver()) {
            return;
        }
        if (countdown > 0) {
            countdown--;
            return;
        }
        ticksLeft--;
        for (int racer = 0; racer < earnedTicks.length; racer++) {
            earnedTicks[racer] = Math.min(earnedTicks[racer] + 1, SAVED_STEPS * STEP_TICKS);
        }
    }

    /** Tells whether the clock runs and a racer is still racing and has earned a step. */
    public boolean mayStep(int racer) {
        return countdown == 0 && ticksLeft > 0 && racers.get(racer).isRacing() && earnedTicks[racer] >= STEP_TICKS;
    }

    /**
     * Moves a racer one cell, and on through a portal if one is there.
     *
     * @return false, with nothing changed, if the racer {@linkplain #mayStep may not step} or the way is blocked
     */
    public boolean step(int racer, Direction direction) {
        Racer before = racers.get(racer);
        if (!mayStep(racer) || !Board.isOpen(before.cell(), direction)) {
            return false;
        }
        Racer after = before.after(direction, portals);
        racers.set(racer, after);
        earnedTicks[racer] -= STEP_TICKS;
        if (after.level() > before.level()) {
            promote(racer);
        }
        if (after.hasFinished()) {
            ticksLeft = Math.min(ticksLeft, LAST_CALL_TICKS);
        }
        return true;
    }

    /** Levels only rise, so a racer who reaches one goes behind all who are there or beyond already. */
    private void promote(int racer) {
        order.remove(Integer.valueOf(racer));
        int level = racers.get(racer).level();
        int place = 0;
        while (place < order.size() && racers.get(order.get(place)).level() >= level) {
            place++;
        }
        order.add(place, racer);
    }

    /** Takes a racer out, who keeps the level reached and does not finish. After a finish it changes nothing. */
    public void leave(int racer) {
        Racer leaver = racers.get(racer);
        if (leaver.isRacing() && !isOver()) {
            racers.set(racer, new Racer(leaver.cell(), leaver.moves(), true));
        }
    }

    /** Tells whether time is up or nobody is racing any more. */
    public boolean isOver() {
        return ticksLeft == 0 || racers.stream().noneMatch(Racer::isRacing);
    }

    /** Returns the ticks until the start, or 0 once the race is on. */
    public int countdownTicks() {
        return countdown;
    }

    /** Returns the ticks on the race's clock, which stands still during the countdown. */
    public int ticksLeft() {
        return ticksLeft;
    }

    /** Returns one racer, counted from 0. */
    public Racer racer(int racer) {
        return racers.get(racer);
    }

    /** Returns all racers as they stand now. */
    public List<Racer> racers() {
        return List.copyOf(racers);
    }

    /** Returns the ranking, best first: by level, then by who reached it earlier. Once over, it is the result. */
    public List<Placing> ranking() {
        List<Placing> ranking = new ArrayList<>();
        for (int racer : order) {
            ranking.add(new Placing(racer, ranking.size() + 1, racers.get(racer).hasFinished()));
        }
        return ranking;
    }
}
