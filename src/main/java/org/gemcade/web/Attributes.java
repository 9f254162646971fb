package org.gemcade.web;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gemcade.engine.Game;
import org.gemcade.engine.Option;
import org.gemcade.engine.io.ValueKind;
import org.gemcade.engine.io.ValueRule;
import org.gemcade.games.Games;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.html.HTMLElement;

/** The element's attributes: its own, and every spelling of every game's options. */
final class Attributes {
    private Attributes() {}

    /** Returns the kind of each one's value, by its name. */
    static JSObject kinds() {
        Map<String, ValueKind> kinds = new LinkedHashMap<>();
        List.of("game", "theme", "code", "pack").forEach(name -> kinds.put(name, ValueKind.TEXT));
        // The maze's "demo" is a yes or no, although the option that it spells is a number.
        List.of("sound", "attract", "demo").forEach(name -> kinds.put(name, ValueKind.FLAG));
        for (Game game : Games.builtIn()) {
            for (Option option : game.currentSetup().options()) {
                for (String name : option.details().spellings()) {
                    kinds.putIfAbsent(name, option.details().rule().kind());
                }
            }
        }
        JSMapLike<JSString> words = JSObjects.create();
        kinds.forEach((name, kind) -> words.set(name, JSString.valueOf(Reports.word(kind))));
        return words;
    }

    /** Returns an attribute's value, or an empty string. */
    static String text(HTMLElement element, String name) {
        return element.hasAttribute(name) ? element.getAttribute(name).strip() : "";
    }

    /** Tells whether a flag is there and does not say no, as a framework's {@code sound="false"} does. */
    static boolean isOn(HTMLElement element, String name) {
        return element.hasAttribute(name)
                && !ValueRule.flag().clean(text(element, name)).orElse("").equals(ValueRule.OFF);
    }
}
