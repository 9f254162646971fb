package org.gemcade.online.protocol;

import java.util.Map;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.PhraseFile;

/**
 * The English in which refusals and closures travel. It is the lobby's own bundle, so a lobby knows each sentence again and
 * can show it in its player's language.
 */
public final class Sentences {
    /** The phrases by their keys. */
    public static final Map<String, String> ENGLISH =
            PhraseFile.read(Sentences.class, "/org/gemcade/app/text/lobby.properties");

    private Sentences() {}

    /** Returns a phrase with its arguments filled in. */
    public static String english(String key, Object... arguments) {
        return Text.of(key, arguments).in(wanted -> ENGLISH.getOrDefault(wanted, wanted));
    }
}
