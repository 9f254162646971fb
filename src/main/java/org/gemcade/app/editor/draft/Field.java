package org.gemcade.app.editor.draft;

import java.util.Locale;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.gems.level.Level;

/** The settings of a level, in the order that its file gives them. */
public enum Field {
    TITLE,
    AUTHOR,
    LIVES,
    TIME,
    PAR,
    MONSTERS,
    SEED;

    private static final String SMALLEST_GRID = "pg";

    /** Returns its key in a level file. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Tells whether it has a say in how a round goes. */
    boolean isRule() {
        return this != TITLE && this != AUTHOR && this != PAR;
    }

    /** Asks the level reader about a value, so that the editor takes exactly what a file may hold. */
    void check(String value) {
        if (value.chars().anyMatch(Character::isISOControl)) {
            throw new FormatException("'" + key() + "' takes one line of text, not " + Plain.quote(value));
        }
        try {
            Level.parse(key() + ": " + value + "\n" + SMALLEST_GRID);
        } catch (FormatException refused) {
            throw new FormatException(String.valueOf(refused.getMessage()).replaceFirst("^line 1: ", ""));
        }
    }
}
