package org.gemcade.games.gems.creature;

import java.util.Optional;
import java.util.stream.Stream;
import org.gemcade.engine.Direction;
import org.gemcade.engine.Internal;
import org.gemcade.games.gems.world.Monster;
import org.gemcade.games.gems.world.World;

/**
 * Keeps a wall on its right. In the open it walks straight on until it finds one.
 *
 * @hidden
 */
@Internal
public final class Roamer extends Monster {
    private static final int STEP_TICKS = 16;

    /** Creates the kind. */
    public Roamer() {
        super("roamer", STEP_TICKS, Direction.RIGHT);
    }

    @Override
    protected Optional<Direction> choose(World world) {
        Direction ahead = heading();
        boolean wallJustEnded = !world.isOpen(cell().step(ahead.right()), ahead.opposite());
        return Stream.of(wallJustEnded ? ahead.right() : ahead, ahead, ahead.left(), ahead.opposite(), ahead.right())
                .filter(way -> world.isOpen(cell(), way))
                .findFirst();
    }
}
