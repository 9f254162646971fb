package org.gemcade.app.controls;

import org.gemcade.Phrases;
import org.gemcade.app.text.Wording;
import org.gemcade.engine.Game;
import org.gemcade.engine.GameWords;

/** The application's words for games and their options. */
public final class Words {
    private Words() {}

    /** Returns a game's words, in the language of the rest of the application. */
    public static GameWords of(Game game) {
        return new GameWords(game, Phrases.of(game, Wording.locale()));
    }
}
