package org.gemcade.games.moles;

import java.time.Duration;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.gemcade.engine.Button;
import org.gemcade.engine.Game;
import org.gemcade.engine.Round;
import org.gemcade.engine.Searches;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.View;
import org.gemcade.engine.io.Options;

/**
 * Whack-a-mole: by default 4x4 holes, two minutes and a mole every two seconds. Immutable: each {@code with} method
 * returns a changed copy, and throws {@link IllegalArgumentException} for a value outside its range.
 */
public final class MoleGame implements Game {
    private static final int MIN_SIZE = 2;
    private static final int MAX_SIZE = 10;
    private static final int MAX_SECONDS = 3600;
    private static final int MIN_INTERVAL_MILLIS = 250;
    private static final int MAX_INTERVAL_MILLIS = 10_000;

    private final int size;
    private final Duration timeLimit;
    private final Duration interval;
    private final OptionalLong seed;

    /** Creates the game with its default options. */
    public MoleGame() {
        this(4, Duration.ofMinutes(2), Duration.ofSeconds(2), OptionalLong.empty());
    }

    private MoleGame(int size, Duration timeLimit, Duration interval, OptionalLong seed) {
        this.size = size;
        this.timeLimit = timeLimit;
        this.interval = interval;
        this.seed = seed;
    }

    /** Returns the number of holes along each side. */
    public int size() {
        return size;
    }

    /** Returns how long a round lasts. */
    public Duration timeLimit() {
        return timeLimit;
    }

    /** Returns the time from one mole to the next. */
    public Duration interval() {
        return interval;
    }

    /** Returns this game with 2 to 10 holes along each side. */
    public MoleGame withSize(int size) {
        if (size < MIN_SIZE || size > MAX_SIZE) {
            throw new IllegalArgumentException("A lawn has 2 to 10 holes a side, not " + size);
        }
        return new MoleGame(size, timeLimit, interval, seed);
    }

    /** Returns this game with rounds of a second to an hour, rounded up to whole seconds. */
    public MoleGame withTimeLimit(Duration limit) {
        if (limit.compareTo(Duration.ofSeconds(1)) < 0 || limit.compareTo(Duration.ofSeconds(MAX_SECONDS)) > 0) {
            throw new IllegalArgumentException("A round lasts from a second to an hour, not " + limit);
        }
        return new MoleGame(size, Duration.ofSeconds(Ticks.shownSeconds(limit)), interval, seed);
    }

    /** Returns this game with a quarter of a second to ten seconds from one mole to the next. */
    public MoleGame withInterval(Duration interval) {
        if (interval.compareTo(Duration.ofMillis(MIN_INTERVAL_MILLIS)) < 0
                || interval.compareTo(Duration.ofMillis(MAX_INTERVAL_MILLIS)) > 0) {
            throw new IllegalArgumentException("Moles come 0.25 to 10 seconds apart, not " + interval);
        }
        return new MoleGame(size, timeLimit, interval, seed);
    }

    /** Returns this game with the same moles in every round. */
    public MoleGame withSeed(long seed) {
        return new MoleGame(size, timeLimit, interval, OptionalLong.of(seed));
    }

    @Override
    public String id() {
        return "moles";
    }

    @Override
    public Round start(long seed) {
        return new MoleRound(size, Ticks.of(timeLimit), Ticks.of(interval), seed);
    }

    @Override
    public View view(Round round, Searches searches) {
        return new MoleView((MoleRound) round);
    }

    @Override
    public OptionalLong seed() {
        return seed;
    }

    @Override
    public Set<Button> buttons() {
        return Set.of(Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT, Button.ACTION);
    }

    @Override
    public Map<String, String> options() {
        return Map.of(
                "size", String.valueOf(size),
                "seconds", String.valueOf(Ticks.shownSeconds(timeLimit)),
                "interval", String.valueOf(interval.toMillis()));
    }

    @Override
    public MoleGame withOptions(Map<String, String> options) {
        Options recorded = new Options(options);
        return new MoleGame(
                recorded.number("size", MIN_SIZE, MAX_SIZE),
                Duration.ofSeconds(recorded.number("seconds", 1, MAX_SECONDS)),
                Duration.ofMillis(recorded.number("interval", MIN_INTERVAL_MILLIS, MAX_INTERVAL_MILLIS)),
                seed);
    }
}
