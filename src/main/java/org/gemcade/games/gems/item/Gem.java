package org.gemcade.games.gems.item;

import java.util.Optional;
import org.gemcade.engine.Internal;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.gems.world.Item;
import org.gemcade.games.gems.world.Player;
import org.gemcade.games.gems.world.World;

/**
 * Worth a point. Collecting the last one wins.
 *
 * @hidden
 */
@Internal
public final class Gem extends Item {
    /** Creates the kind. */
    public Gem() {
        super("gem");
    }

    @Override
    public boolean isGem() {
        return true;
    }

    @Override
    public void collect(World world, Player player) {
        player.addScore(1);
    }

    @Override
    public Optional<Text> meaning() {
        return Optional.empty();
    }
}
