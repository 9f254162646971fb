package org.gemcade.games.gems.tile;

import org.gemcade.engine.Internal;
import org.gemcade.games.gems.world.Tile;

/**
 * Rise and fall on a two-second beat, all together. Their tips show just before they hurt.
 *
 * @hidden
 */
@Internal
public final class Spikes extends Tile {
    private static final int BEAT_TICKS = 120;
    private static final int WARNING_TICK = 55;
    private static final int UP_TICK = 80;

    /** Creates the kind. */
    public Spikes() {
        super("spikes");
    }

    @Override
    public boolean hurts(int tick) {
        return tick % BEAT_TICKS >= UP_TICK;
    }

    @Override
    public String state(int tick) {
        if (hurts(tick)) {
            return "spikes-up";
        }
        return tick % BEAT_TICKS >= WARNING_TICK ? "spikes-rising" : name();
    }
}
