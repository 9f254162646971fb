package org.gemcade.games.gems.creature;

import java.util.Optional;
import org.gemcade.engine.Direction;
import org.gemcade.engine.Internal;
import org.gemcade.games.gems.world.Monster;
import org.gemcade.games.gems.world.World;

/**
 * Takes the shortest way to the nearest player, at less than half a player's speed.
 *
 * @hidden
 */
@Internal
public final class Chaser extends Monster {
    private static final int STEP_TICKS = 25;

    /** Creates the kind. */
    public Chaser() {
        super("chaser", STEP_TICKS, Direction.DOWN);
    }

    @Override
    protected Optional<Direction> choose(World world) {
        return world.nearestPlayer(cell()).flatMap(player -> world.wayTo(this, player.nearestCell()));
    }
}
