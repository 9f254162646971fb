package org.gemcade.web;

import java.util.List;
import org.gemcade.engine.Button;
import org.gemcade.engine.Game;
import org.gemcade.engine.GameWords;
import org.gemcade.engine.Option;
import org.gemcade.engine.Setup;
import org.gemcade.engine.art.Icons;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.Games;
import org.gemcade.games.gems.GemGame;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Describes games to a page, so that it can make its chooser and controls without knowing any. */
final class Descriptions {
    private Descriptions() {}

    static JSObject ids() {
        JSArray<JSString> ids = new JSArray<>();
        Games.builtIn().forEach(game -> ids.push(JSString.valueOf(game.id())));
        return ids;
    }

    static String picture(String id) {
        return Embedded.url(Games.find(id, Games.builtIn()).chooserPicture().orElse(Icons.STAR));
    }

    /** Describes the game of a setup. The first option always has a part in its table's name, and others once changed. */
    static JSObject of(String text, String language) {
        Game game = Games.parse(text, Games.builtIn());
        Setup setup = game.currentSetup();
        GameWords words = words(game, language);
        JSMapLike<JSObject> description = JSObjects.create();
        description.set("name", JSString.valueOf(words.name()));
        if (game.scoreKey().isPresent()) {
            String table = words.summary(option ->
                    setup.options().indexOf(option) == 0 || !setup.get(option).equals(option.defaultValue()));
            description.set("table", JSString.valueOf(table.isEmpty() ? words.title() : Plain.capitalised(table)));
        }
        if (game instanceof GemGame gems && game.progressKey().isPresent()) {
            description.set("key", JSString.valueOf(game.progressKey().get()));
            description.set("gems", JSNumber.valueOf(gems.level().gems()));
        }
        for (Button button : List.of(Button.HINT, Button.UNDO)) {
            if (game.buttons().contains(button)) {
                description.set(Reports.word(button), JSString.valueOf(words.label(button)));
            }
        }
        JSArray<JSObject> options = new JSArray<>();
        for (Option option : setup.options()) {
            if (option.hasControl() && !option.presets().isEmpty() && option.appliesTo(setup)) {
                options.push(list(option, setup, words));
            }
        }
        description.set("options", options);
        return description;
    }

    private static JSObject list(Option option, Setup setup, GameWords words) {
        JSArray<JSObject> presets = new JSArray<>();
        option.presets().forEach(value -> presets.push(labelled(value, words.value(option, value))));
        JSMapLike<JSObject> list = labelled(setup.get(option), words.label(option));
        list.set("name", JSString.valueOf(option.name()));
        list.set("presets", presets);
        return list;
    }

    private static JSMapLike<JSObject> labelled(String value, String label) {
        JSMapLike<JSObject> pair = JSObjects.create();
        pair.set("value", JSString.valueOf(value));
        pair.set("label", JSString.valueOf(label));
        return pair;
    }

    private static GameWords words(Game game, String language) {
        Phrasebook phrases = new Phrasebook(() -> game, false);
        phrases.translate(Languages.phrases(language));
        return new GameWords(game, phrases);
    }
}
