package org.gemcade.games.moles;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.gemcade.engine.Button;
import org.gemcade.engine.Game;
import org.gemcade.engine.Option;
import org.gemcade.engine.Round;
import org.gemcade.engine.Searches;
import org.gemcade.engine.Setup;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.View;
import org.gemcade.engine.draw.Sprite;

/**
 * Whack-a-mole: by default 4x4 holes, two minutes and a mole every two seconds. Immutable: each {@code with} method
 * returns a changed copy, and throws {@link IllegalArgumentException} for a value outside its range.
 */
public final class MoleGame implements Game {
    private static final String ARCADE = "arcade";
    private static final Option MODE = Option.choice("mode", List.of("classic", ARCADE), "classic")
            .asLater()
            .withPhrase("moles.option.mode");
    private static final Option SIZE =
            Option.number("size", 2, 10, 4).withPresets(3, 4, 5, 6).withPhrase("moles.option.size");
    private static final Option TIME = Option.time("time", 3600, 120)
            .withPresets(60, 120, 180)
            .withOldName("seconds")
            .withPhrase("status.time");
    private static final Option INTERVAL_MILLIS = Option.number("interval", 250, 10_000, 2000)
            .withPresets(2000, 1500, 1000)
            .withExclusion(MODE, ARCADE)
            .withPhrase("moles.option.interval");

    private final Setup setup;

    /** Creates the game with its default options. */
    public MoleGame() {
        this(Setup.of(SIZE, TIME, INTERVAL_MILLIS, MODE, Option.SEED));
    }

    private MoleGame(Setup setup) {
        this.setup = setup;
    }

    /** Returns the number of holes along each side. */
    public int size() {
        return setup.number(SIZE);
    }

    /** Returns how long a round lasts. */
    public Duration timeLimit() {
        return Duration.ofSeconds(setup.number(TIME));
    }

    /** Returns the time from one mole to the next. */
    public Duration interval() {
        return Duration.ofMillis(setup.number(INTERVAL_MILLIS));
    }

    /** Returns this game with 2 to 10 holes along each side. */
    public MoleGame withSize(int size) {
        return withSetup(setup.with(SIZE, size));
    }

    /** Returns this game with rounds of a second to an hour, rounded up to whole seconds. */
    public MoleGame withTimeLimit(Duration limit) {
        return withSetup(setup.with(TIME, limit));
    }

    /** Returns this game with a quarter of a second to ten seconds from one mole to the next. */
    public MoleGame withInterval(Duration interval) {
        return withSetup(setup.with(INTERVAL_MILLIS, TimeUnit.MILLISECONDS.convert(interval)));
    }

    /** Returns this game with the same moles in every round. */
    public MoleGame withSeed(long seed) {
        return withSetup(setup.with(Option.SEED, seed));
    }

    @Override
    public String id() {
        return "moles";
    }

    @Override
    public Round start(long seed) {
        return setup.get(MODE).equals(ARCADE)
                ? new ArcadeRound(size(), Ticks.of(timeLimit()), seed)
                : new MoleRound(size(), Ticks.of(timeLimit()), Ticks.of(interval()), seed);
    }

    @Override
    public View view(Round round, Searches searches) {
        return new MoleView((Field) round);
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
    public MoleGame withSetup(Setup changed) {
        return new MoleGame(setup.with(changed));
    }

    @Override
    public MoleGame withOptions(Map<String, String> options) {
        return (MoleGame) Game.super.withOptions(options);
    }

    @Override
    public Optional<Sprite> chooserPicture() {
        return Optional.of(Sprite.resource(MoleGame.class, "picture.svg"));
    }

    @Override
    public Optional<String> scoreKey() {
        String released = "{interval=" + setup.inForce(INTERVAL_MILLIS) + ", seconds=" + setup.inForce(TIME) + ", size="
                + size() + "}";
        return Optional.of(setup.scoreKey(released, "interval", "time", "size"));
    }
}
