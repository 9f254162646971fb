package org.gemcade.games.gems.item;

import org.gemcade.engine.Internal;
import org.gemcade.games.gems.world.Item;
import org.gemcade.games.gems.world.Player;
import org.gemcade.games.gems.world.World;

/**
 * Opens any one door.
 *
 * @hidden
 */
@Internal
public final class Key extends Item {
    /** Creates the kind. */
    public Key() {
        super("key");
    }

    @Override
    public void collect(World world, Player player) {
        player.addKeys(1);
    }
}
