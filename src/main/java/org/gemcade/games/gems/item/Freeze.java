package org.gemcade.games.gems.item;

import java.time.Duration;
import org.gemcade.engine.Internal;
import org.gemcade.games.gems.world.Item;
import org.gemcade.games.gems.world.Player;
import org.gemcade.games.gems.world.World;

/**
 * Makes every monster still and harmless for five seconds.
 *
 * @hidden
 */
@Internal
public final class Freeze extends Item {
    private static final Duration SPELL = Duration.ofSeconds(5);

    /** Creates the kind. */
    public Freeze() {
        super("freeze");
    }

    @Override
    public void collect(World world, Player player) {
        world.freeze(SPELL);
    }
}
