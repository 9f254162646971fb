package org.gemcade.games.gems.tile;

import org.gemcade.engine.Internal;
import org.gemcade.games.gems.world.Tile;

/**
 * A player slides over it until something blocks the way or the ice ends. Monsters keep their footing.
 *
 * @hidden
 */
@Internal
public final class Ice extends Tile {
    /** Creates the kind. */
    public Ice() {
        super("ice");
    }

    @Override
    public boolean isSlippery() {
        return true;
    }
}
