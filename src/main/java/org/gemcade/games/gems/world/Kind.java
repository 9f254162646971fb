package org.gemcade.games.gems.world;

import java.util.Optional;
import org.gemcade.engine.draw.Text;

/** Something that a letter in a level stands for. */
public sealed interface Kind permits Tile, Item, Monster {
    /**
     * Returns this kind's name, such as {@code gem}. Its art is the resource {@code name.svg} beside its class, unless
     * the game was given other art for the name.
     */
    String name();

    /** Returns its line in the in-game legend, or empty if it needs none: by default the phrase that has its name as key. */
    default Optional<Text> meaning() {
        return Optional.of(Text.of(name()));
    }
}
