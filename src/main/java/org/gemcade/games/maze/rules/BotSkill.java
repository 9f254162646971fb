package org.gemcade.games.maze.rules;

import org.gemcade.engine.Rng;

/** How well a bot races. It stops to think before each portal, for a time between two bounds. */
public enum BotSkill {
    /** Takes any corner, even one that has just failed it. */
    EASY(30, 70),

    /** Tries no portal twice, and thinks about as long as a person who has just landed somewhere. */
    MEDIUM(18, 50),

    /** Also learns from every jump that a rival makes, and hardly stops. */
    HARD(0, 4);

    private final int leastTicks;
    private final int mostTicks;

    BotSkill(int leastTicks, int mostTicks) {
        this.leastTicks = leastTicks;
        this.mostTicks = mostTicks;
    }

    /** Returns how long to think before the next portal. */
    public int thoughtTicks(Rng rng) {
        return leastTicks + rng.nextInt(mostTicks - leastTicks + 1);
    }
}
