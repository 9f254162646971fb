package org.gemcade.app.controls;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.gemcade.app.store.ScoreTable;
import org.gemcade.app.store.Subject;
import org.gemcade.app.text.RestoredLanguage;
import org.gemcade.app.text.Wording;
import org.gemcade.engine.Game;
import org.gemcade.games.Games;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.Levels;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Recipe;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@ExtendWith(RestoredLanguage.class)
class TitlesTest {
    static Stream<Game> games() {
        GemGame pack = new GemGame(Campaign.of(
                Stream.generate(() -> Level.parse("title: Hall\npg")).limit(99).toList()));
        return Stream.concat(
                Stream.of(
                                "gems level=4 lives=7",
                                "gems lives=3",
                                "gems mode=descent",
                                "moles size=3",
                                "match3 mode=goals level=2",
                                "connect4",
                                "maze")
                        .map(Games::parse),
                Stream.of(
                        new GemGame(Levels.generate(Recipe.of(1))),
                        new GemGame(Levels.generate(Recipe.of(1).withVersion(2))),
                        new GemGame(Level.parse("title: Hard rooms\npg")),
                        pack.withLevelNumber(99).withLives(9),
                        new GemGame(Level.parse("title: Loose\npg")).withoutTimeLimit(),
                        new GemGame().withOptions(Map.of("mode", "daily", "date", "2027-01-31", "level", "pg"))));
    }

    @ParameterizedTest
    @MethodSource("games")
    void aTableIsStoredAlikeInEveryLanguageAndShownInTheChosenOne(Game game) {
        ScoreTable english = ScoreTables.of(game).orElseThrow().withHelp();
        assertThat(ScoreTables.shownTitle(english)).endsWith(", with help");

        Wording.use(Locale.GERMAN);

        assertThat(ScoreTables.of(game).orElseThrow().withHelp()).isEqualTo(english);
        assertThat(ScoreTables.shownTitle(english)).isEqualTo(Titles.of(game, Locale.GERMAN) + ", mit Hilfe");
    }

    @Test
    void aGeneratedLevelsNameIsTranslatedUnderHouseRulesToo() {
        GemGame game = new GemGame(Levels.generate(Recipe.of(1))).withLives(9);

        Wording.use(Locale.GERMAN);

        assertThat(ScoreTables.shownTitle(ScoreTables.of(game).orElseThrow())).contains("(normal)");
    }

    @Test
    void aTitleStaysAsStoredWhereItsSubjectIsUnknownGoneOrAnother() {
        Wording.use(Locale.GERMAN);

        assertThat(Stream.of(Subject.UNKNOWN, new Subject("tetris", ""), new Subject("gems level=2", "")))
                .allMatch(subject ->
                        Titles.translate("Gems: 2. Old", subject, false).equals("Gems: 2. Old"));
    }

    @Test
    void connectFourBetweenTwoPeopleSaysSo() {
        assertThat(ScoreTables.titleOf(Games.parse("connect4 computer=none")))
                .startsWith("Connect Four, two players, ")
                .doesNotContain("none");
    }
}
