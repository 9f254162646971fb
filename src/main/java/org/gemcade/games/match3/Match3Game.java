package org.gemcade.games.match3;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gemcade.engine.Button;
import org.gemcade.engine.Game;
import org.gemcade.engine.Internal;
import org.gemcade.engine.LevelSeries;
import org.gemcade.engine.Option;
import org.gemcade.engine.Round;
import org.gemcade.engine.Searches;
import org.gemcade.engine.Setup;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.View;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.games.match3.rules.Endless;
import org.gemcade.games.match3.rules.GoalBoard;
import org.gemcade.games.match3.rules.Match3Round;
import org.gemcade.games.match3.rules.TimeTrial;
import org.gemcade.games.match3.view.Match3View;

/**
 * Match-3: by default an 8x8 board and thirty seconds. Immutable: each {@code with} method returns a changed copy, and
 * throws {@link IllegalArgumentException} for a value outside its range.
 */
public final class Match3Game implements Game {
    private static final String CLASSIC = "classic";
    private static final String GOALS = "goals";
    private static final Option MODE = Option.choice("mode", List.of(CLASSIC, "endless", GOALS), CLASSIC)
            .asLater()
            .withPhrase("match3.option.mode");
    private static final Option LEVEL = Option.number("level", 1, GoalBoard.COUNT, 1)
            .withCondition(MODE, GOALS)
            .asLater()
            .withPhrase("match3.option.level");
    private static final Option SIZE = Option.number("size", 4, 100, 8)
            .withPresets(6, 7, 8, 9, 10, 12)
            .withExclusion(MODE, GOALS)
            .withPhrase("match3.option.size");
    private static final Option TIME = Option.time("time", 3600, 30)
            .withPresets(30, 60, 120, 180, 300)
            .withOldName("seconds")
            .withCondition(MODE, CLASSIC)
            .withPhrase("status.time");

    private final Setup setup;

    /** Empty unless the mode has them. */
    private final List<GoalBoard> boards;

    /** Creates the game with its default options. */
    public Match3Game() {
        this(Setup.of(SIZE, TIME, MODE, LEVEL, Option.SEED));
    }

    private Match3Game(Setup setup) {
        this.setup = setup;
        boards = setup.get(MODE).equals(GOALS) ? GoalBoard.all() : List.of();
    }

    /** Returns the number of pieces along each side. */
    public int size() {
        return setup.number(SIZE);
    }

    /** Returns how long the player may swap. */
    public Duration timeLimit() {
        return Duration.ofSeconds(setup.number(TIME));
    }

    /** Returns this game with 4 to 100 pieces along each side. */
    public Match3Game withSize(int size) {
        return withSetup(setup.with(SIZE, size));
    }

    /** Returns this game with rounds of a second to an hour, rounded up to whole seconds. */
    public Match3Game withTimeLimit(Duration limit) {
        return withSetup(setup.with(TIME, limit));
    }

    /** Returns this game with the same board, and the same pieces to come, in every round. */
    public Match3Game withSeed(long seed) {
        return withSetup(setup.with(Option.SEED, seed));
    }

    @Override
    public String id() {
        return "match3";
    }

    @Override
    public Round start(long seed) {
        if (!boards.isEmpty()) {
            return Match3Round.of(boards.get(setup.number(LEVEL) - 1));
        }
        return Match3Round.dealt(
                size(), setup.get(MODE).equals(CLASSIC) ? new TimeTrial(Ticks.of(timeLimit())) : new Endless(), seed);
    }

    Match3Game atBoard(int number) {
        return withSetup(setup.with(LEVEL, number));
    }

    @Override
    public Optional<Game> next() {
        return series().filter(all -> all.current() < all.size()).map(all -> all.game(all.current() + 1));
    }

    /** @hidden */
    @Internal
    @Override
    public Optional<LevelSeries> series() {
        return boards.isEmpty() ? Optional.empty() : Optional.of(new GoalSeries(this, setup.number(LEVEL), boards));
    }

    /** @hidden */
    @Internal
    @Override
    public Optional<String> progressKey() {
        return series().map(all -> all.key(all.current()));
    }

    @Override
    public View view(Round round, Searches searches) {
        return new Match3View((Match3Round) round);
    }

    @Override
    public Set<Button> buttons() {
        return Set.of(Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT, Button.ACTION);
    }

    @Override
    public Setup currentSetup() {
        return setup;
    }

    @Override
    public Match3Game withSetup(Setup changed) {
        return new Match3Game(setup.with(changed));
    }

    @Override
    public Match3Game withOptions(Map<String, String> options) {
        return (Match3Game) Game.super.withOptions(options);
    }

    @Override
    public Optional<Sprite> chooserPicture() {
        return Optional.of(Sprite.resource(Match3Game.class, "picture.svg"));
    }

    @Override
    public Optional<String> scoreKey() {
        return Optional.of(setup.scoreKey(
                "{seconds=" + setup.inForce(TIME) + ", size=" + setup.inForce(SIZE) + "}", "time", "size"));
    }
}
