package org.gemcade.games.gems.item;

import org.gemcade.engine.Internal;
import org.gemcade.games.gems.world.Item;
import org.gemcade.games.gems.world.Player;
import org.gemcade.games.gems.world.World;

/**
 * Gives one more life.
 *
 * @hidden
 */
@Internal
public final class Heart extends Item {
    /** Creates the kind. */
    public Heart() {
        super("heart");
    }

    @Override
    public void collect(World world, Player player) {
        player.addLife();
    }
}
