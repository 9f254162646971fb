package org.gemcade.games.match3;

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
import org.gemcade.games.match3.rules.Match3Round;
import org.gemcade.games.match3.view.Match3View;

/**
 * Match-3: by default an 8x8 board and thirty seconds. Immutable: each {@code with} method returns a changed copy, and
 * throws {@link IllegalArgumentException} for a value outside its range.
 */
public final class Match3Game implements Game {
    private static final int MIN_SIZE = 4;
    private static final int MAX_SIZE = 100;
    private static final int MAX_SECONDS = 3600;

    private final int size;
    private final Duration timeLimit;
    private final OptionalLong seed;

    /** Creates the game with its default options. */
    public Match3Game() {
        this(8, Duration.ofSeconds(30), OptionalLong.empty());
    }

    private Match3Game(int size, Duration timeLimit, OptionalLong seed) {
        this.size = size;
        this.timeLimit = timeLimit;
        this.seed = seed;
    }

    /** Returns the number of pieces along each side. */
    public int size() {
        return size;
    }

    /** Returns how long the player may swap. */
    public Duration timeLimit() {
        return timeLimit;
    }

    /** Returns this game with 4 to 100 pieces along each side. */
    public Match3Game withSize(int size) {
        if (size < MIN_SIZE || size > MAX_SIZE) {
            throw new IllegalArgumentException("A board has 4 to 100 pieces a side, not " + size);
        }
        return new Match3Game(size, timeLimit, seed);
    }

    /** Returns this game with rounds of a second to an hour, rounded up to whole seconds. */
    public Match3Game withTimeLimit(Duration limit) {
        if (limit.compareTo(Duration.ofSeconds(1)) < 0 || limit.compareTo(Duration.ofSeconds(MAX_SECONDS)) > 0) {
            throw new IllegalArgumentException("A round lasts from a second to an hour, not " + limit);
        }
        return new Match3Game(size, Duration.ofSeconds(Ticks.shownSeconds(limit)), seed);
    }

    /** Returns this game with the same board, and the same pieces to come, in every round. */
    public Match3Game withSeed(long seed) {
        return new Match3Game(size, timeLimit, OptionalLong.of(seed));
    }

    @Override
    public String id() {
        return "match3";
    }

    @Override
    public Round start(long seed) {
        return Match3Round.dealt(size, Ticks.of(timeLimit), seed);
    }

    @Override
    public View view(Round round, Searches searches) {
        return new Match3View((Match3Round) round);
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
        return Map.of("size", String.valueOf(size), "seconds", String.valueOf(Ticks.shownSeconds(timeLimit)));
    }

    @Override
    public Match3Game withOptions(Map<String, String> options) {
        Options recorded = new Options(options);
        return new Match3Game(
                recorded.number("size", MIN_SIZE, MAX_SIZE),
                Duration.ofSeconds(recorded.number("seconds", 1, MAX_SECONDS)),
                seed);
    }
}
