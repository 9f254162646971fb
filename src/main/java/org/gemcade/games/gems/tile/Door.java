package org.gemcade.games.gems.tile;

import org.gemcade.engine.Cell;
import org.gemcade.engine.Event;
import org.gemcade.engine.Internal;
import org.gemcade.games.gems.world.Player;
import org.gemcade.games.gems.world.Tile;
import org.gemcade.games.gems.world.World;

/**
 * Blocks the way until a player spends a key on it. Then it is floor, for monsters too.
 *
 * @hidden
 */
@Internal
public final class Door extends Tile {
    /** Creates the kind. */
    public Door() {
        super("door");
    }

    @Override
    public boolean isLocked() {
        return true;
    }

    @Override
    public void approach(World world, Player player, Cell cell) {
        player.addKeys(-1);
        world.setTile(cell, Floor.PLAIN);
        world.emit(Event.at(Event.Kind.MOVE, cell));
    }
}
