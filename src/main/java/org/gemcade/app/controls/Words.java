package org.gemcade.app.controls;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.gemcade.Phrases;
import org.gemcade.app.text.Wording;
import org.gemcade.engine.Game;
import org.gemcade.engine.GameWords;

/** The application's words for games and their options. */
public final class Words {
    private Words() {}

    /** Returns a game's words, in the language of the rest of the application. */
    public static GameWords of(Game game) {
        return of(game, Wording.locale());
    }

    static GameWords of(Game game, Locale locale) {
        return new GameWords(game, Phrases.of(game, locale));
    }

    /** Returns what gives a game's words in the language of the moment, and looks them up once for each. */
    static Supplier<GameWords> following(Game game) {
        Map<Locale, GameWords> byLocale = new HashMap<>();
        return () -> byLocale.computeIfAbsent(Wording.locale(), locale -> of(game));
    }
}
