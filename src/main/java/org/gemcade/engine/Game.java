package org.gemcade.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.gemcade.engine.draw.Sprite;

/** An immutable description of a game: its rules and options. It starts any number of independent rounds. */
public interface Game {
    /** Returns the one word that names this game in replays and on the command line. */
    String id();

    /** Starts a round. The same seed and inputs always give the same round. */
    Round start(long seed);

    /** Returns a view of a round that this game started. Long work, such as a hint, goes to {@code searches}. */
    View view(Round round, Searches searches);

    /** Returns what plays beside the people in a round that this game started: by default, nothing. */
    default Agent agent(Round round, Searches searches) {
        return List::of;
    }

    /** Returns the seed that every round uses, or empty for a fresh one each round. By default, {@link Option#SEED}'s. */
    default OptionalLong seed() {
        return currentSetup().seed();
    }

    /** Returns how many players have a score. */
    default int players() {
        return 1;
    }

    /** Tells whether the second set of keys (WASD) steers player two. Otherwise both sets steer player one. */
    default boolean sharesKeyboard() {
        return false;
    }

    /** Returns the buttons that the rules use. Keys for the others stay with the host. */
    default Set<Button> buttons() {
        return Button.ARROWS;
    }

    /** Tells whether rounds are run by someone else, so that they cannot be paused, restarted or replayed. */
    default boolean isLive() {
        return false;
    }

    /** Returns the game that follows a win, such as a campaign's next level. */
    default Optional<Game> next() {
        return Optional.empty();
    }

    /** Returns the version of the rules. It goes up with any change that would alter a recorded round. */
    default int rulesVersion() {
        return 1;
    }

    /**
     * Returns this game with the rules of an earlier {@link #rulesVersion()}, for a replay that names it. The replay's
     * options are set afterwards. A game that has no such rules returns itself, and the replay is refused.
     *
     * @since 0.2.0
     */
    default Game withRulesVersion(int version) {
        return this;
    }

    /**
     * Returns the options that this game declares, with their values: by default, none.
     *
     * @since 0.2.0
     */
    default Setup currentSetup() {
        return Setup.of();
    }

    /**
     * Returns this game with other values for its {@link #currentSetup()}. A game that declares options overrides both.
     *
     * @throws IllegalArgumentException if they do not go together, with a message fit to show
     * @since 0.2.0
     */
    default Game withSetup(Setup setup) {
        if (!setup.equals(currentSetup())) {
            throw new IllegalArgumentException(
                    getClass().getName() + " does not override withSetup, so its options cannot be changed");
        }
        return this;
    }

    /**
     * Returns all that a replay must store to rebuild this game: by default its declared options, but for the seed.
     * Names are single words; values may have many lines.
     */
    default Map<String, String> options() {
        return currentSetup().recorded();
    }

    /**
     * Returns this game with the options that {@link #options()} gave. A missing one takes its default.
     *
     * @throws IllegalArgumentException if an option has a bad value
     */
    default Game withOptions(Map<String, String> options) {
        return withSetup(currentSetup().withRecorded(options));
    }

    /**
     * Returns text that is the same for all games of this id whose scores belong in one table, or empty if its rounds do
     * not rank. By default it is the {@link #options()}, less the declared ones that share scores, do not apply or are at their default. Stored tables are found by it, so keep it steady.
     *
     * @since 0.2.0
     */
    default Optional<String> scoreKey() {
        return Optional.of(currentSetup().ranked(options()).toString());
    }

    /**
     * Returns the square picture that stands for this game in a chooser, if it has its own.
     *
     * @since 0.2.0
     */
    default Optional<Sprite> chooserPicture() {
        return Optional.empty();
    }

    /**
     * Returns the word under which {@link Progress} keeps a win of this game, or empty if it keeps none.
     *
     * @hidden
     */
    @Internal
    default Optional<String> progressKey() {
        return Optional.empty();
    }

    /**
     * Returns the campaign that this game is a level of.
     *
     * @hidden
     */
    @Internal
    default Optional<LevelSeries> series() {
        return Optional.empty();
    }

    /**
     * Returns the day, counted from 1970-01-01, whose daily level this is. A win then counts for {@link Progress#streak}.
     *
     * @hidden
     */
    @Internal
    default OptionalLong day() {
        return OptionalLong.empty();
    }

    /**
     * Returns the search for the game that is to take this one's place, if this one only stands in for it. The front end
     * says what day it is, counted from 1970-01-01.
     *
     * @hidden
     */
    @Internal
    default Optional<Search<Game>> preparation(long today) {
        return Optional.empty();
    }

    /**
     * Returns the search for a win to show in attract mode, if this game has one. Its answer is empty where it finds none.
     *
     * @hidden
     */
    @Internal
    default Optional<Search<Optional<Replay>>> demonstration() {
        return Optional.empty();
    }

    /**
     * Returns the game in which to look back over a round of this one that has ended.
     *
     * @hidden
     */
    @Internal
    default Optional<Game> review(Round finished) {
        return Optional.empty();
    }
}
