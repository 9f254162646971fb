package org.gemcade.games.maze.rules;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Round;
import org.gemcade.engine.draw.Text;

/** A round of the maze as its player sees it, whoever runs it: the demo, a race against bots, or a server. */
public interface MazeRound extends Round {
    /** Returns everyone on the board, by seat. */
    List<Entrant> entrants();

    /** Returns the seat of the player at the keyboard. */
    int ownSeat();

    /** Returns the ranking, best first. */
    List<Placing> ranking();

    /** Returns the ticks until the start, or 0 once the race is on. */
    int countdownTicks();

    /** Tells whether the ranking is final and its points count. */
    boolean isScored();

    /** Tells whether the race is for points. */
    default boolean isRated() {
        return true;
    }

    /** Tells whether the person at the keyboard only watches, over the shoulder of {@link #own()}. */
    default boolean isWatched() {
        return false;
    }

    /** Returns the portals that are marked as tried, with where each led. */
    default Map<Cell, Cell> marked() {
        return Map.of();
    }

    /** Returns the portal map while the player may see it. */
    default Optional<Portals> revealed() {
        return Optional.empty();
    }

    /** Returns what keeps the player from racing, if anything unusual does. */
    default Optional<Text> hitch() {
        return Optional.empty();
    }

    /** Returns the player at the keyboard. */
    default Entrant own() {
        return entrants().get(ownSeat());
    }

    /** Returns the player's line of the ranking. */
    default Placing ownPlacing() {
        return ranking().stream()
                .filter(placing -> placing.racer() == ownSeat())
                .findFirst()
                .orElseThrow();
    }
}
