package org.gemcade.online.client.lobby;

import java.util.List;
import org.gemcade.games.maze.view.Costume;

/**
 * A member of a room, in words.
 *
 * @param lastRace how their last race here went, or an empty string
 */
public record SeatState(
        long player,
        String name,
        Costume costume,
        String about,
        String state,
        boolean isReady,
        String lastRace,
        List<Offer> offers) {}
