package org.gemcade.app.editor.convert;

import java.util.Locale;
import org.gemcade.app.text.Wording;
import org.gemcade.engine.draw.Text;

/** What an import has to say. A file on the command line is read before the windows' language is known. */
final class ImportWords {
    private ImportWords() {}

    /** Returns words that a window translates when it shows them, and that are English as an exception's message. */
    static Text words(String key, Object... arguments) {
        return Text.of(key, arguments).orElse(Wording.sayIn(Locale.ENGLISH, key));
    }
}
