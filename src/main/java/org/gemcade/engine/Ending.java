package org.gemcade.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.gemcade.engine.draw.Text;

/** How a round ended and what the result screen says about it. Immutable. */
public final class Ending {
    /** The most stars that a round can earn. */
    public static final int MAX_STARS = 3;

    private final Outcome outcome;
    private final Text headline;
    private final List<Text> details;
    private final OptionalInt winner;
    private final int stars;

    private Ending(Outcome outcome, Text headline, List<Text> details, OptionalInt winner, int stars) {
        this.outcome = outcome;
        this.headline = headline;
        this.details = details;
        this.winner = winner;
        this.stars = stars;
    }

    /** Returns an ending with a headline and a line for each detail, the reason first. */
    public static Ending of(Outcome outcome, Text headline, Text... details) {
        return new Ending(outcome, headline, List.of(details), OptionalInt.empty(), 0);
    }

    /** Returns this ending with one more line. */
    public Ending withDetail(Text detail) {
        List<Text> more = new ArrayList<>(details);
        more.add(detail);
        return new Ending(outcome, headline, List.copyOf(more), winner, stars);
    }

    /** Returns this ending with the player, counted from 0, who beat the others. */
    public Ending withWinner(int player) {
        return new Ending(outcome, headline, details, OptionalInt.of(player), stars);
    }

    /** Returns this ending with one to three stars. */
    public Ending withStars(int stars) {
        return new Ending(outcome, headline, details, winner, stars);
    }

    /** Returns how the round ended. */
    public Outcome outcome() {
        return outcome;
    }

    /** Returns the large line of the result screen. */
    public Text headline() {
        return headline;
    }

    /** Returns the lines below the headline. */
    public List<Text> details() {
        return details;
    }

    /** Returns the player who beat the others, if one did. */
    public OptionalInt winner() {
        return winner;
    }

    /** Returns the stars earned, or 0 where there are none to earn. */
    public int stars() {
        return stars;
    }
}
