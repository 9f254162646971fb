package org.gemcade.engine.io;

import java.util.Map;
import org.gemcade.engine.draw.Text;

/** The English of the phrases that say what is wrong with a level or a file. An exception's message is made of them. */
public final class Errors {
    private static final Map<String, String> ENGLISH = PhraseFile.read(Errors.class, "/org/gemcade/errors.properties");

    private Errors() {}

    /** Returns words that are made of these phrases and of literal ones. */
    public static String inEnglish(Text text) {
        return text.in(key -> ENGLISH.getOrDefault(key, key));
    }
}
