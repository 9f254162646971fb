package org.gemcade.app.store;

import java.util.Locale;
import org.gemcade.app.text.Wording;
import org.gemcade.engine.io.Digest;

/**
 * One table of high scores: a game with one set of options, or one level.
 *
 * @param key the table's folder: the game's id and a digest of what makes rounds comparable
 * @param title what the table is called in English
 */
public record ScoreTable(String key, String title, Subject subject) {
    private static final String HELP = "-help";

    /** Creates a table whose title is all that is known of it. */
    public ScoreTable(String key, String title) {
        this(key, title, Subject.UNKNOWN);
    }

    /** Returns the table of a game whose rounds are comparable when their {@code content} is the same. */
    public static ScoreTable of(String gameId, String content, String title) {
        return new ScoreTable(gameId + "-" + Digest.of(content), title);
    }

    /** Returns this table with what its title is about. */
    public ScoreTable about(Subject known) {
        return new ScoreTable(key, title, known);
    }

    /** Returns the table for such rounds that had help. */
    public ScoreTable withHelp() {
        return new ScoreTable(key + HELP, Wording.sayIn(Locale.ENGLISH, "launcher.title.helped", title), subject);
    }

    /** Tells whether its rounds had help. */
    public boolean hadHelp() {
        return key.endsWith(HELP);
    }
}
