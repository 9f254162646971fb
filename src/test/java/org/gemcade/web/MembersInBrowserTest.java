package org.gemcade.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.gemcade.engine.Game;
import org.gemcade.engine.Option;
import org.gemcade.engine.SavedRound;
import org.gemcade.engine.session.Session;
import org.gemcade.games.Games;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.Levels;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Recipe;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** The element's properties and methods, as frameworks and scripts use them. */
@Tag("browser")
class MembersInBrowserTest {
    private static final String GEMS = "<gemcade-game id=a></gemcade-game>";

    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void everyOptionOfEveryGameIsAReflectedProperty() throws IOException {
        browser.show(GEMS);
        for (Game game : Games.builtIn()) {
            browser.run("window.b = document.createElement('gemcade-game'); b.game = arguments[0]", game.id());
            for (Option option : game.currentSetup().options()) {
                String value = game.currentSetup().get(option);
                assertThat(browser.run(
                                "const [name, value] = arguments; b[name] = value; return [b.getAttribute(name), b.error]",
                                option.name(),
                                value))
                        .as(game.id() + " " + option.name())
                        .isEqualTo(Arrays.asList(value, null));
            }
        }
    }

    @Test
    void numbersAndFlagsKeepTheirTypes() throws IOException {
        browser.show(GEMS);
        assertThat(browser.run("""
                Object.assign(a, {level: 3, lives: 7, sound: true, attract: false});
                return [a.level, a.getAttribute('level'), a.lives, a.sound, a.hasAttribute('attract')]""")).isEqualTo(List.of(3L, "3", 7L, true, false));
    }

    @ParameterizedTest
    @CsvSource({"a.demo = false, false", "'a.setAttribute(\"demo\", false)', false", "a.demo = true, true"})
    void aFrameworksFalseSwitchesTheDemoOff(String script, boolean demo) throws IOException {
        browser.show("<gemcade-game id=a game=maze demo></gemcade-game>");
        browser.run(script);
        assertThat(browser.get("[a.demo, a.table == null, a.error]")).isEqualTo(Arrays.asList(demo, demo, null));
    }

    @Test
    void whatWasSetBeforeTheScriptLoadedCounts() throws IOException {
        browser.show("");
        assertThat(browser.run("""
                const early = document.implementation.createHTMLDocument().createElement('gemcade-game');
                early.level = 4;
                document.body.append(early);
                return [early.level, early.getAttribute('level')]""")).isEqualTo(List.of(4L, "4"));
    }

    @Test
    void nextGoesOnOnlyAfterAWin() throws IOException {
        browser.show("<gemcade-game id=a mode=descent></gemcade-game>" + "<gemcade-game id=b>pg</gemcade-game>");
        browser.run("b.start(); b.press('right')");
        browser.await("b.phase == 'over'");
        assertThat(browser.get("[a.hasNext, a.next(), b.hasNext, b.next(), b.phase]"))
                .isEqualTo(List.of(false, false, false, false, "over"));
    }

    @Test
    void aSavedRoundComesBackPausedHereAndOnTheDesktop() throws IOException {
        browser.show("<gemcade-game id=a>pgog</gemcade-game><gemcade-game id=b>pgog</gemcade-game>");
        assertThat(browser.get("a.savedRound")).isNull();
        browser.run("a.start(); a.press('right')");
        browser.await("a.score == 1");
        browser.run("a.pause(); b.savedRound = a.savedRound");
        assertThat(browser.get("[b.phase, b.score]")).isEqualTo(List.of("paused", 1L));

        GemGame game = new GemGame(Level.parse("pgog"));
        Session desktop = new Session(game, () -> 1);
        desktop.resume(game, SavedRound.parse((String) browser.get("a.savedRound")));
        assertThat(desktop.scores()).containsExactly(1);
    }

    @Test
    void aShareCodeMakesTheDesktopsLevel() throws IOException {
        String code = "G1H-20x15-100V";
        browser.show("<gemcade-game id=a code=" + code + "></gemcade-game>");
        browser.await("!a.loading");
        assertThat(browser.get("[a.error, a.table]"))
                .isEqualTo(Arrays.asList(null, Reports.table(new GemGame(Levels.generate(Recipe.fromCode(code))))));
    }

    @Test
    void aMistypedCodeEndsItsLoadingWithTheCause() throws IOException {
        browser.show(GEMS);
        browser.run(
                "a.addEventListener('loaded', event => window.cause = event.detail.error); a.code = 'G1H-nonsense'");
        browser.await("window.cause");
        assertThat(browser.get("a.error")).isEqualTo(browser.get("cause"));
    }

    @ParameterizedTest
    @CsvSource({"'', false", "sound, true", "sound=false, false"})
    void soundIsOffUntilItIsAskedFor(String attribute, boolean heard) throws IOException {
        browser.show("<gemcade-game id=a " + attribute + ">pg</gemcade-game>");
        browser.run("""
                window.loudest = 0;
                AudioBufferSourceNode.prototype.start = function() {
                  loudest = this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample), loudest);
                };
                a.focus()""");
        browser.type(Keys.ARROW_RIGHT);
        browser.await("a.phase == 'over'");
        assertThat(browser.get("loudest > 0")).isEqualTo(heard);
    }

    @Test
    void theNpmPackageDescribesEveryMember() throws IOException {
        browser.show(GEMS);
        List<?> members = (List<?>)
                browser.get(
                        "Object.getOwnPropertyNames(a.constructor.prototype).filter(name => !/^constructor$|Callback$/.test(name))");
        assertThat(browser.run(
                        "return JSON.parse(arguments[0]).modules[0].declarations[0].members.filter(m => !m.static).map(m => m.name).sort()",
                        Files.readString(Path.of("target/npm/custom-elements.json"))))
                .isEqualTo(members.stream().map(String::valueOf).sorted().toList());
        String types = Files.readString(Path.of("target/npm/index.d.ts"));
        assertThat(members).allSatisfy(name -> assertThat(types).containsPattern("\\b" + name + "[:(]"));
    }
}
