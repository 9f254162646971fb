package org.gemcade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.PropertyResourceBundle;
import java.util.function.UnaryOperator;
import javax.swing.JComponent;
import org.gemcade.engine.Game;
import org.gemcade.engine.GameWords;
import org.gemcade.engine.Option;
import org.gemcade.engine.draw.Briefing;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Translations;
import org.gemcade.engine.session.SearchQueue;
import org.gemcade.engine.session.Session;
import org.gemcade.games.Games;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.Levels;
import org.gemcade.games.gems.level.Difficulty;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Recipe;
import org.gemcade.swing.text.Phrasebook;
import org.gemcade.testing.EventThread;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** The panel in the languages that come with it. */
@ExtendWith(EventThread.class)
class LanguagesTest {
    static final List<String> LANGUAGES = Translations.LANGUAGES;

    private final GamePanel panel = new GamePanel();

    @ParameterizedTest
    @CsvSource({
        "de, Leben 3, Leertaste",
        "de-AT, Leben 3, Leertaste",
        "es-MX, Vidas 3, Espacio",
        "ja, ライフ 3, スペース",
        "fr, Lives 3, Space"
    })
    void thePanelAndTheNamesOfItsKeysFollowItsLocale(String tag, String lives, String space) {
        panel.setLocale(Locale.forLanguageTag(tag));

        assertThat(description(panel)).contains(lives);
        assertThat(new Phrasebook(panel, new Session(panel.getGame(), () -> 0), List::of).apply("key.action"))
                .isEqualTo(space);
    }

    @Test
    void aGamesOwnPhraseBeatsTheSharedOne() {
        assertThat(Phrases.of(Games.parse("gems"), Locale.GERMAN).apply("button.hint"))
                .isEqualTo("Tipp");
        assertThat(Phrases.of(Games.parse("connect4"), Locale.GERMAN).apply("button.hint"))
                .isEqualTo("Analyse");
    }

    @Test
    void phrasesThatTheHostSetsBeatTheTranslation() throws IOException {
        panel.setLocale(Locale.GERMAN);
        panel.setPhrases(new PropertyResourceBundle(new StringReader("status.score=Zähler")));

        assertThat(description(panel)).contains("Zähler 0", "Leben 3");
    }

    @Test
    void aHostsFileBeatsTheTranslationFromAnywhereOnTheClassPathAndLeavesItTheRest(@TempDir Path host)
            throws Exception {
        Path folder = Files.createDirectories(host.resolve("org/gemcade"));
        Files.writeString(folder.resolve("phrases_de.properties"), "status.score=Score");
        Files.writeString(folder.resolve("phrases_de_AT.properties"), "status.time=Uhr");
        List<URL> path = new ArrayList<>();
        for (String entry :
                (System.getProperty("java.class.path") + File.pathSeparator + host).split(File.pathSeparator, -1)) {
            path.add(Path.of(entry).toUri().toURL());
        }
        try (URLClassLoader loader =
                new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            JComponent theirs = (JComponent)
                    loader.loadClass(GamePanel.class.getName()).getConstructor().newInstance();
            theirs.setLocale(Locale.forLanguageTag("de-AT"));

            assertThat(description(theirs)).contains("Score 0", "Uhr 1:00", "Leben 3");
        }
    }

    @ParameterizedTest
    @FieldSource("LANGUAGES")
    void everyBuiltInLevelHasItsTitleAndTip(String language) {
        UnaryOperator<String> phrases = Phrases.of(new GemGame(), Locale.forLanguageTag(language));
        Campaign campaign = Campaign.standard();
        for (int number = 1; number <= campaign.size(); number++) {
            Level level = campaign.level(number);
            Briefing briefing = briefing(Level.parse(level.toText()));

            assertThat(briefing.title().in(phrases))
                    .isEqualTo(Levels.nameOf(level).in(phrases))
                    .isNotEqualTo(level.name());
            briefing.tip().ifPresent(tip -> assertThat(tip.in(phrases)).isNotEqualTo(level.tip()));
            assertThat(Levels.nameOf(level).in(Phrases.of(new GemGame(), Locale.ENGLISH)))
                    .isEqualTo(level.name());
        }
    }

    @Test
    void aBuiltInLevelStaysTranslatedWithOtherLivesAndTime() {
        Game game = Games.parse("gems level=21 lives=9 time=30");
        Briefing briefing = game.view(game.start(0), new SearchQueue()).briefing();

        assertThat(briefing.title().in(Phrases.of(game, Locale.GERMAN))).isEqualTo("21. Platz da");
        assertThat(briefing.tip().orElseThrow().in(Phrases.of(game, Locale.GERMAN)))
                .contains("Kiste");
    }

    @Test
    void aGeneratedLevelsTitleIsTranslatedAndAUsersIsNot() {
        UnaryOperator<String> german = Phrases.of(new GemGame(), Locale.GERMAN);
        for (int seed = 0; seed < 12; seed++) {
            Level generated = Levels.generate(
                    Recipe.of(seed).withDifficulty(Difficulty.EASY).withVersion(1 + seed % 2));
            assertThat(briefing(generated).title().in(german)).endsWith(" (leicht)");
        }
        assertThat(briefing(Level.parse("title: Thin ice\npg")).title().in(german))
                .isEqualTo("Thin ice");
    }

    @Test
    void everyWordOfAControlHasAPhrase() {
        for (Game game : Games.builtIn()) {
            UnaryOperator<String> japanese = Phrases.of(game, Locale.JAPANESE);
            GameWords words = new GameWords(game, japanese);
            List<String> shown = new ArrayList<>(List.of(words.title(), words.name()));
            for (Option option : game.currentSetup().options()) {
                if (option.hasControl()) {
                    shown.addAll(List.of(words.label(option), words.help(option)));
                    option.presets().forEach(preset -> shown.add(words.value(option, preset)));
                }
            }
            assertThat(shown).noneMatch(label -> label.matches(".*[A-Za-z].*"));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"en; 4 × 4, 2:00, every second", "de; 4 × 4, 2:00, Jede Sekunde", "ja; 4 × 4、2:00、1秒ごと"})
    void aListOfOptionsIsWrittenAsItsLanguageDoes(String language, String summary) {
        Game game = Games.parse("moles interval=1000");

        assertThat(new GameWords(game, Phrases.of(game, Locale.forLanguageTag(language))).summary(option -> true))
                .isEqualTo(summary);
    }

    @ParameterizedTest
    @CsvSource({
        "'{0} {0|gem|gems}', 1, 1 gem",
        "'{0} {0|gem|gems}', 0, 0 gems",
        "'{0} {0|gem|gems}', 11, 11 gems",
        "'gem{0||s}', 1, gem",
        "'{1|a|b} {0|a} {x{0}', 1, '{1|a|b} {0|a} {x1'"
    })
    void aPluralGoesByItsArgumentAndOtherBracesStay(String phrase, int count, String words) {
        assertThat(Text.of("key", count).in(key -> phrase)).isEqualTo(words);
    }

    private static Briefing briefing(Level level) {
        GemGame game = new GemGame(level);
        return game.view(game.start(0), new SearchQueue()).briefing();
    }

    private static String description(JComponent panel) {
        return panel.getAccessibleContext().getAccessibleDescription();
    }
}
