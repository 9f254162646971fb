package org.gemcade.games.gems.creature;

import java.util.Optional;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;
import org.gemcade.engine.Internal;
import org.gemcade.games.gems.world.Monster;
import org.gemcade.games.gems.world.Player;
import org.gemcade.games.gems.world.World;

/**
 * Heads for where the nearest player is going, and strikes at the player once it is that close.
 *
 * @hidden
 */
@Internal
public final class Ambusher extends Monster {
    private static final int STEP_TICKS = 22;
    private static final int LEAD_CELLS = 4;

    /** Creates the kind. */
    public Ambusher() {
        super("ambusher", STEP_TICKS, Direction.DOWN);
    }

    @Override
    protected Optional<Direction> choose(World world) {
        return world.nearestPlayer(cell()).flatMap(player -> world.wayTo(this, aim(world, player)));
    }

    private Cell aim(World world, Player player) {
        Cell aim = player.nearestCell();
        for (int lead = 0; lead < LEAD_CELLS && world.isOpen(aim, player.heading()); lead++) {
            aim = aim.step(player.heading());
            if (aim.equals(cell())) {
                return player.nearestCell();
            }
        }
        return aim;
    }
}
