package org.gemcade.web;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.gemcade.engine.io.Plain;
import org.teavm.jso.dom.html.HTMLElement;

/** What a page wrote to describe a game: the attributes that mean something, and the element's text. */
record Markup(Map<String, String> attributes, String text) {
    private static final List<String> NAMES =
            List.of("game", "seed", "level", "lives", "time", "players", "size", "skill", "bots", "demo");

    static Markup of(HTMLElement element) {
        Map<String, String> attributes = new HashMap<>();
        for (String name : NAMES) {
            if (element.hasAttribute(name)) {
                attributes.put(name, element.getAttribute(name).strip());
            }
        }
        return new Markup(attributes, element.getTextContent());
    }

    Optional<String> word(String name) {
        return Optional.ofNullable(attributes.get(name)).map(value -> value.toLowerCase(Locale.ROOT));
    }

    Optional<Integer> number(String name) {
        return word(name)
                .map(value -> Plain.number(value, Integer.MIN_VALUE, Integer.MAX_VALUE)
                        .orElseThrow(() -> refusal(name, "a whole number")));
    }

    Optional<Duration> time() {
        return word("time")
                .map(value -> Duration.ofSeconds(Plain.seconds(value, Integer.MAX_VALUE)
                        .orElseThrow(() -> refusal("time", "seconds (90) or minutes and seconds (1:30)"))));
    }

    Optional<Long> seed() {
        return word("seed").map(value -> Plain.number(value).orElseThrow(() -> refusal("seed", "a whole number")));
    }

    IllegalArgumentException refusal(String name, String expected) {
        return new IllegalArgumentException(
                "'" + name + "' takes " + expected + ", not " + Plain.quote(attributes.getOrDefault(name, "")));
    }
}
