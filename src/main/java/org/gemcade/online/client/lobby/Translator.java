package org.gemcade.online.client.lobby;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.gemcade.engine.draw.Text;
import org.jspecify.annotations.Nullable;

/** Puts the lobby's phrases, and the English sentences of a server, into the player's language. */
public final class Translator {
    private static final String SAID = "lobby.said.";
    private static final int PLACEHOLDER_LENGTH = "{0}".length();

    /** More than any known sentence has. It bounds the work of matching. */
    private static final int MAX_SENTENCE_LENGTH = 400;

    private final Map<String, String> english;
    private final Function<Text, String> language;

    /** {@code english} is the lobby's bundle in that language. */
    public Translator(Map<String, String> english, Function<Text, String> language) {
        this.english = english;
        this.language = language;
    }

    /** Returns a phrase with its arguments filled in. */
    public String say(String key, Object... arguments) {
        return language.apply(Text.of(key, arguments));
    }

    /** Translates what a server or a connection said. A sentence that is not known stays as it is. */
    public String translate(String sentence) {
        for (Map.Entry<String, String> phrase : english.entrySet()) {
            List<String> arguments = phrase.getKey().startsWith(SAID) ? arguments(phrase.getValue(), sentence) : null;
            if (arguments != null) {
                return say(phrase.getKey(), arguments.toArray());
            }
        }
        return sentence;
    }

    /** Returns the name of a room, translated if the server made it from a player's. */
    String roomName(String name, String player) {
        return name.equals(Text.of("lobby.room.own", player).in(key -> english.getOrDefault(key, key)))
                ? say("lobby.room.own", player)
                : name;
    }

    /** Returns what a sentence has in the place of a phrase's arguments, or null if it is not that phrase. */
    private static @Nullable List<String> arguments(String phrase, String sentence) {
        int gap = phrase.indexOf('{');
        if (gap < 0) {
            return phrase.equals(sentence) ? new ArrayList<>() : null;
        }
        if (sentence.length() <= MAX_SENTENCE_LENGTH && sentence.startsWith(phrase.substring(0, gap))) {
            for (int end = gap; end <= sentence.length(); end++) {
                List<String> later = arguments(phrase.substring(gap + PLACEHOLDER_LENGTH), sentence.substring(end));
                if (later != null) {
                    later.add(0, sentence.substring(gap, end));
                    return later;
                }
            }
        }
        return null;
    }
}
