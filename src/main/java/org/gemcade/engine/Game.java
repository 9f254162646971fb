package org.gemcade.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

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

    /** Returns the seed that every round uses, or empty for a fresh one each round. */
    default OptionalLong seed() {
        return OptionalLong.empty();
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

    /** Returns all that a replay must store to rebuild this game. Names are single words; values may have many lines. */
    default Map<String, String> options() {
        return Map.of();
    }

    /**
     * Returns this game with the options that {@link #options()} gave.
     *
     * @throws IllegalArgumentException if an option is missing or has a bad value
     */
    default Game withOptions(Map<String, String> options) {
        return this;
    }
}
