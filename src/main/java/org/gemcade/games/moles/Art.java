package org.gemcade.games.moles;

import java.util.List;
import org.gemcade.engine.draw.Sprite;

/** The sprites of whack-a-mole. Each fills a cell. */
final class Art {
    static final Sprite HOLE = named("hole");
    /** The near side of a hole, which hides the foot of the mole. */
    static final Sprite LIP = named("lip");

    static final Sprite MOLE = named("mole");
    static final Sprite BLINKING_MOLE = named("mole-blink");
    static final Sprite HIT_MOLE = named("mole-hit");
    static final Sprite GOLDEN_MOLE = named("mole-golden");
    static final Sprite HELMET = named("helmet");
    static final Sprite BOMB = named("bomb");
    static final Sprite PAWS = named("paws");
    static final Sprite HEAD = named("head");
    static final Sprite AIM = named("aim");
    static final Sprite DUST = named("dust");
    static final Sprite MALLET = named("mallet");
    static final Sprite STRIKING_MALLET = named("mallet-down");
    static final List<Sprite> PLANTS = List.of(named("grass"), named("clover"), named("daisy"));

    private Art() {}

    private static Sprite named(String name) {
        return Sprite.resource(Art.class, "art.svg#" + name);
    }
}
