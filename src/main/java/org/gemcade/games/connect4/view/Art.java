package org.gemcade.games.connect4.view;

import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.games.connect4.board.Slot;

/** The sprites of Connect Four. */
final class Art {
    static final Sprite HOLE = named("hole");
    static final Sprite LAST = named("last");
    static final Sprite HALO = named("halo");
    static final Sprite POINTER = named("pointer");

    private static final Sprite BLUE = named("disc-1");
    private static final Sprite GOLD = named("disc-2");

    private Art() {}

    static Sprite disc(Slot side) {
        return side == Slot.PLAYER1 ? BLUE : GOLD;
    }

    static int colour(Slot side) {
        return side == Slot.PLAYER1 ? Palette.BLUE : Palette.GOLD;
    }

    private static Sprite named(String name) {
        return Sprite.resource(Art.class, "art.svg#" + name);
    }
}
