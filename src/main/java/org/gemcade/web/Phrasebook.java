package org.gemcade.web;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.gemcade.engine.Game;
import org.gemcade.engine.io.PhraseFile;
import org.gemcade.engine.io.Translations;

/** The phrase for each key: the one for a touch screen, else the browser's, else the game's, else the shared one. */
final class Phrasebook implements UnaryOperator<String> {
    private static final String GAME = "";

    private final Supplier<Game> game;
    private final List<String> bundles =
            new ArrayList<>(List.of("org.gemcade.web.phrases", GAME, "org.gemcade.phrases", "org.gemcade.errors"));
    private final Map<String, Map<String, String>> english = new HashMap<>();
    private final Map<Class<?>, Map<String, String>> found = new HashMap<>();
    private Map<String, String> translation = Map.of();

    Phrasebook(Supplier<Game> game, boolean touch) {
        this.game = game;
        if (touch) {
            bundles.add(0, "org.gemcade.touch");
        }
    }

    /** Takes a language's phrases, or none for English. */
    void translate(Map<String, String> phrases) {
        translation = phrases;
        found.clear();
    }

    @Override
    public String apply(String key) {
        return found.computeIfAbsent(game.get().getClass(), any -> new HashMap<>())
                .computeIfAbsent(key, this::find);
    }

    private String find(String key) {
        String type = game.get().getClass().getName();
        for (String listed : bundles) {
            String bundle = listed.equals(GAME) ? type.substring(0, type.lastIndexOf('.')) + ".phrases" : listed;
            Map<String, String> phrases = english.computeIfAbsent(
                    bundle, name -> PhraseFile.read(Phrasebook.class, "/" + name.replace('.', '/') + ".properties"));
            String phrase = Translations.keyOf(bundle, key, phrases.containsKey(key), translation::containsKey)
                    .map(translation::get)
                    .orElse(phrases.get(key));
            if (phrase != null) {
                return phrase;
            }
        }
        return key;
    }
}
