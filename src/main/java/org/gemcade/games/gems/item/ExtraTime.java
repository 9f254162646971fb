package org.gemcade.games.gems.item;

import java.time.Duration;
import org.gemcade.engine.Internal;
import org.gemcade.games.gems.world.Item;
import org.gemcade.games.gems.world.Player;
import org.gemcade.games.gems.world.World;

/**
 * Puts more time on the clock.
 *
 * @hidden
 */
@Internal
public final class ExtraTime extends Item {
    /** How much. */
    public static final Duration GAIN = Duration.ofSeconds(10);

    /** Creates the kind. */
    public ExtraTime() {
        super("extra-time");
    }

    @Override
    public void collect(World world, Player player) {
        world.addTime(GAIN);
    }
}
