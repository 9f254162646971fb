package org.gemcade.games.gems.world;

import java.util.Optional;
import java.util.function.Predicate;
import org.gemcade.engine.Direction;
import org.gemcade.engine.Internal;

/**
 * Chooses the players' steps: the keyboard in play, the solver in a search.
 *
 * @hidden
 */
@Internal
@FunctionalInterface
public interface Pilot {
    /** Returns the step for a player who is free to take one, among those that are open. */
    Optional<Direction> choose(Player player, Predicate<Direction> isOpen);
}
