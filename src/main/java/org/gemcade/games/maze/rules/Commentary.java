package org.gemcade.games.maze.rules;

import java.util.Optional;
import org.gemcade.engine.Ending;
import org.gemcade.engine.Event;
import org.gemcade.engine.Outcome;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.draw.Text;

/** What every race announces, offline or online: its countdown and its result. */
public final class Commentary {
    private Commentary() {}

    /** Returns the event for a countdown that has begun a new second, or has ended, between two readings. */
    public static Optional<Event> countdown(int ticksBefore, int ticksNow) {
        boolean beginning = ticksBefore == Race.COUNTDOWN_TICKS && ticksNow < ticksBefore;
        return beginning || seconds(ticksBefore) != seconds(ticksNow)
                ? Optional.of(Event.of(Event.Kind.COUNTDOWN))
                : Optional.empty();
    }

    /** Returns the number that a countdown shows. */
    public static int seconds(int ticks) {
        return (ticks + Ticks.PER_SECOND - 1) / Ticks.PER_SECOND;
    }

    /** Returns points with their sign, such as {@code +2}. */
    public static String signed(int points) {
        return points > 0 ? "+" + points : points < 0 ? "−" + -points : "0";
    }

    /** Returns the result of a race that is over. Only finishing first wins, and only not finishing loses. */
    public static Ending ending(MazeRound round) {
        if (round.isWatched()) {
            Text first = round.entrants().get(round.ranking().get(0).racer()).name();
            return Ending.of(Outcome.FINISHED, Text.of("maze.result.first", first));
        }
        Placing own = round.ownPlacing();
        Text place = Text.of("maze.place." + own.place());
        Ending ending;
        if (!own.finished()) {
            ending = Ending.of(Outcome.LOST, Text.of("result.timeUp"), Text.of("maze.result.unfinished", place));
        } else {
            ending = Ending.of(
                    own.place() == 1 ? Outcome.WON : Outcome.FINISHED,
                    own.place() == 1 ? Text.of("maze.result.won") : Text.of("maze.result.placed", place),
                    Text.of("maze.result.moves", round.own().racer().moves()));
        }
        return ending.withDetail(
                round.isRated()
                        ? Text.of("maze.result.points", signed(own.points()), round.score(0))
                        : Text.of("maze.result.unrated"));
    }
}
