package org.gemcade;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.gemcade.engine.Game;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Explained;
import org.gemcade.engine.session.Session;
import org.gemcade.games.Games;
import org.gemcade.swing.text.Bundles;

/**
 * A game's phrases outside a panel, for {@link org.gemcade.engine.GameWords} and {@link Text#in}.
 *
 * @since 0.2.0
 */
public final class Phrases {
    private Phrases() {}

    /**
     * Returns what gives each key's phrase in a locale, as a panel has it: the game's own, else that of a game that it wraps,
     * else the shared one, else the key itself. To see what a host's game wraps, it starts a round that is never played.
     */
    public static UnaryOperator<String> of(Game game, Locale locale) {
        return Bundles.of(game.getClass(), () -> partsOf(game), Games::builtIn, locale);
    }

    /**
     * Returns an exception's message as words to translate, by the phrases of any game. That of a level, pack, replay or setup
     * that Gemcade refused comes in each of its languages; any other stays as it is.
     */
    public static Text explain(Throwable fault) {
        return Explained.of(fault);
    }

    private static List<Class<?>> partsOf(Game game) {
        try {
            return new Session(game, () -> 0).parts();
        } catch (RuntimeException cannotStart) {
            // That shows when it is played. A list of games still needs its name.
            return List.of();
        }
    }
}
