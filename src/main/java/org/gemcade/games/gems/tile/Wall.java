package org.gemcade.games.gems.tile;

import java.util.Optional;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.gems.world.Tile;

/** Blocks players and monsters. */
public final class Wall extends Tile {
    /** Creates the kind. */
    public Wall() {
        super("wall");
    }

    @Override
    public boolean isSolid() {
        return true;
    }

    @Override
    public Optional<Text> meaning() {
        return Optional.empty();
    }
}
