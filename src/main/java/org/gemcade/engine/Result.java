package org.gemcade.engine;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A finished round. Players are counted from 0. */
public final class Result {
    private final Game game;
    private final Ending ending;
    private final Tally tally;
    private final @Nullable Replay replay;

    Result(Game game, Ending ending, Tally tally, @Nullable Replay replay) {
        this.game = game;
        this.ending = ending;
        this.tally = tally;
        this.replay = replay;
    }

    /** Returns the game that was played. */
    public Game game() {
        return game;
    }

    /** Returns how the round ended. */
    public Outcome outcome() {
        return tally.outcome();
    }

    /** Returns player one's score. */
    public int score() {
        return scores().get(0);
    }

    /** Returns every player's score. */
    public List<Integer> scores() {
        return tally.scores();
    }

    /** Returns the player who beat the others, if one did. */
    public OptionalInt winner() {
        return ending.winner();
    }

    /** Returns one to three stars for a win against a par, and otherwise 0. */
    public int stars() {
        return ending.stars();
    }

    /** Returns the lives that all players together lost. */
    public int livesLost() {
        return tally.livesLost();
    }

    /** Returns how long the round ran, pauses left out. */
    public Duration duration() {
        return Ticks.toDuration(tally.ticks());
    }

    /** Tells whether a player took a hint or a move back. */
    public boolean hadHelp() {
        return tally.hadHelp();
    }

    /**
     * Returns the points with which it enters a table of high scores: its score, or the best of those who shared the
     * keyboard. It is empty for a round that was lost or scored nothing, and for a game with no {@link Game#scoreKey()}.
     * Rounds compare only under the same key, and only with those that also {@linkplain #hadHelp() had help} or had none.
     *
     * @since 0.2.0
     */
    public OptionalInt rankedPoints() {
        int points = game.sharesKeyboard() ? Collections.max(scores()) : score();
        boolean ranks =
                outcome() != Outcome.LOST && points > 0 && game.scoreKey().isPresent();
        return ranks ? OptionalInt.of(points) : OptionalInt.empty();
    }

    /** Returns the recording; empty for a live game, and for a round past the limits of a replay. */
    public Optional<Replay> replay() {
        return Optional.ofNullable(replay);
    }

    Tally tally() {
        return tally;
    }

    /** Returns a line such as {@code won, score: 12, lives lost: 0, time: 0:31}. */
    @Override
    public String toString() {
        return tally.toString();
    }
}
