package org.gemcade.app.catalog;

import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.gemcade.app.controls.Controls;
import org.gemcade.app.controls.Host;
import org.gemcade.engine.Game;
import org.gemcade.engine.draw.Sprite;

/**
 * What the application knows about one game.
 *
 * @param id the game's {@link Game#id()}
 * @param name its name for people, short enough to stand under its picture
 * @param standard gives the game with its default options, on a seed if there is one
 * @param controls makes its part of the control panel, set to a game
 */
public record Listing<G extends Game>(
        String id,
        String name,
        Sprite picture,
        Class<G> type,
        Function<OptionalLong, G> standard,
        BiFunction<Host, G, Controls> controls) {

    /** Returns the game with its default options. */
    public Game game() {
        return standard.apply(OptionalLong.empty());
    }

    /** Returns new controls, set to a game of this kind. */
    public Controls controlsFor(Host host, Game game) {
        return controls.apply(host, type.cast(game));
    }
}
