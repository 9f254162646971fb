package org.gemcade.app.controls;

import java.util.Locale;
import java.util.Optional;
import org.gemcade.app.store.ScoreTable;
import org.gemcade.engine.Game;

/** Finds and names the high-score table for a game, from its declared options. */
public final class ScoreTables {
    private ScoreTables() {}

    /** Returns the table that a game's rounds belong in, or empty if they do not rank. */
    public static Optional<ScoreTable> of(Game game) {
        return game.scoreKey()
                .map(key -> ScoreTable.of(game.id(), key, titleOf(game)).about(Titles.subjectOf(game)));
    }

    /** Returns a game's name with its level and the options that set it apart, in English, as it is stored. */
    public static String titleOf(Game game) {
        return Titles.of(game, Locale.ENGLISH);
    }

    /** Returns a table's title in the windows' language, as far as that can be. */
    public static String shownTitle(ScoreTable table) {
        return Titles.translate(table.title(), table.subject(), table.hadHelp());
    }
}
