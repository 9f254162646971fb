package org.gemcade.engine.io;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * How Gemcade's own translations are keyed. Each language is one file, {@code org/gemcade/translation_de.properties}, for
 * all the bundles. So it zips well, and leaves the name {@code phrases_de.properties} to hosts.
 */
public final class Translations {
    public static final List<String> LANGUAGES = List.of("de", "es", "ja");

    private Translations() {}

    /**
     * Returns the key under which a translation holds a bundle's phrase, if it does. That is the phrase's own key, or else
     * has the bundle's short name before it, as in {@code maze/button.hint}: where two bundles have the key, and where the
     * English is in no bundle but in a level's file.
     *
     * @param bundle a name such as {@code org.gemcade.games.maze.phrases} or {@code org.gemcade.touch}
     * @param inBundle whether the English bundle has the key
     */
    public static Optional<String> keyOf(String bundle, String key, boolean inBundle, Predicate<String> translated) {
        String name = bundle.replace(".phrases", "");
        String scoped = name.substring(name.lastIndexOf('.') + 1) + "/" + key;
        if (translated.test(scoped)) {
            return Optional.of(scoped);
        }
        return inBundle && translated.test(key) ? Optional.of(key) : Optional.empty();
    }
}
