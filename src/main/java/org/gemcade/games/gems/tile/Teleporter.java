package org.gemcade.games.gems.tile;

import org.gemcade.engine.Internal;
import org.gemcade.games.gems.world.Tile;

/**
 * Carries a player who steps on it to its twin. Monsters walk over it.
 *
 * @hidden
 */
@Internal
public final class Teleporter extends Tile {
    /** Creates the kind. */
    public Teleporter() {
        super("teleporter");
    }

    @Override
    public boolean isPaired() {
        return true;
    }
}
