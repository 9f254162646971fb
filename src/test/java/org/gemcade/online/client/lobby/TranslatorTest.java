package org.gemcade.online.client.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gemcade.engine.io.PhraseFile;
import org.gemcade.online.protocol.Sentences;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TranslatorTest {
    private static final Pattern KEY = Pattern.compile("[\"']((?:lobby|page)\\.(?!(?:css|html|js)\\b)[\\w.]*\\w)[\"']");

    private final Translator german = into("de");

    private static Translator into(String language) {
        Map<String, String> phrases =
                PhraseFile.read(Sentences.class, "/org/gemcade/app/text/lobby_" + language + ".properties");
        return new Translator(Sentences.ENGLISH, text -> text.in(phrases::get));
    }

    @ParameterizedTest
    @ValueSource(strings = {"de", "es", "ja"})
    void everySentenceOfAServerIsKnownAgainWithItsArguments(String language) {
        Translator translator = into(language);
        Object[] arguments = {"ws://[::1]:7425", 12, "a: {0}, b."};

        assertThat(Sentences.ENGLISH.keySet())
                .filteredOn(key -> key.startsWith("lobby.said."))
                .isNotEmpty()
                .allSatisfy(key -> assertThat(translator.translate(Sentences.english(key, arguments)))
                        .isEqualTo(translator.say(key, arguments)));
    }

    @Test
    void anUnknownSentenceStaysInTheServersWords() {
        for (String sentence : List.of("", "Back", "The room is full. Really.", "Too many cooks. Try again in 3 s.")) {
            assertThat(german.translate(sentence)).isEqualTo(sentence);
        }
    }

    @Test
    void onlyARoomThatIsNamedAfterAPlayerIsTranslated() {
        assertThat(german.roomName("Ann's room", "Ann")).isEqualTo("Raum von Ann");
        assertThat(german.roomName("Nobody's room", "Ann")).isEqualTo("Nobody's room");
    }

    @Test
    void everyKeyThatTheServerOrAPageNamesHasAPhrase() throws IOException {
        Set<String> known = new HashSet<>(Sentences.ENGLISH.keySet());
        known.addAll(PhraseFile.parse(Files.readString(Path.of("src/main/web/lang/page.properties")))
                .keySet());
        List<String> named = new ArrayList<>();
        try (Stream<Path> tree = Files.walk(Path.of("src/main"))) {
            for (Path file : tree.filter(path -> path.toString().matches(".*(online.*\\.java|\\.js|\\.html)"))
                    .toList()) {
                KEY.matcher(Files.readString(file)).results().forEach(key -> named.add(key.group(1)));
            }
        }

        assertThat(named).contains("lobby.said.roomFull", "page.top").isSubsetOf(known);
    }
}
