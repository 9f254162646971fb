package org.gemcade.engine.io;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.gemcade.engine.draw.Text;

/** The English of the phrases that say what is wrong with a level or a file. An exception's message is made of them. */
public final class Errors {
    private static final Map<String, String> ENGLISH = PhraseFile.read(Errors.class, "/org/gemcade/errors.properties");

    private Errors() {}

    /** Returns words that are made of these phrases and of literal ones. */
    public static String inEnglish(Text text) {
        return text.in(key -> ENGLISH.getOrDefault(key, key));
    }

    /** Returns several, each in English. */
    public static List<String> inEnglish(List<Text> texts) {
        return texts.stream().map(Errors::inEnglish).collect(Collectors.toList());
    }

    /** Returns words one after another, by a phrase that joins two. */
    public static Text joined(String key, List<Text> parts) {
        if (parts.size() < 2) {
            return parts.isEmpty() ? Text.literal("") : parts.get(0);
        }
        // By halves, so that an option with thousands of words does not nest as deep.
        int half = parts.size() / 2;
        return Text.of(key, joined(key, parts.subList(0, half)), joined(key, parts.subList(half, parts.size())));
    }
}
