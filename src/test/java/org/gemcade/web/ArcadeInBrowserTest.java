package org.gemcade.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.gemcade.engine.Game;
import org.gemcade.engine.Option;
import org.gemcade.games.Games;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** The page in target/web/. */
@Tag("browser")
class ArcadeInBrowserTest {
    private static final Path INDEX = Browser.WEB.resolve("index.html");
    private static final String STORED = "localStorage['gemcade.scores']";
    private static final String SHOWN = "[...document.querySelectorAll('#scores b')].map(b => b.textContent)";
    private static final String ASKS = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))";

    @RegisterExtension
    final Browser browser = new Browser();

    @BeforeEach
    void forgetEverything() throws IOException {
        browser.store(Map.of());
        browser.open(INDEX);
    }

    private void rank(int points, boolean hadHelp) {
        browser.run(
                "element.dispatchEvent(new CustomEvent('game-over', {detail: {points: arguments[0], hadHelp: arguments[1], seconds: 9}}))",
                points,
                hadHelp);
    }

    private static boolean isLoadedIn(String language, Path file) {
        return !file.getParent().endsWith("lang")
                || file.getFileName().toString().contains(language + ".");
    }

    @ParameterizedTest
    @ValueSource(strings = {"de", "es", "ja"})
    void inAnyLanguageThePageIsUnder400KilobytesGzippedAndLeavesOutTheBook(String language) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (Stream<Path> files = Files.walk(Browser.WEB)) {
            for (Path file : files.filter(Files::isRegularFile)
                    .filter(file -> isLoadedIn(language, file))
                    .toList()) {
                try (GZIPOutputStream gzip = new GZIPOutputStream(packed)) {
                    Files.copy(file, gzip);
                }
            }
        }
        assertThat(packed.size()).isLessThan(400_000);
        String script = Files.readString(Browser.WEB.resolve("gemcade.js"));
        assertThat(Stream.of("campaign.txt", "solver/book.txt").filter(script::contains))
                .containsExactly("campaign.txt");
    }

    @ParameterizedTest
    @CsvSource({
        "desktop, 1280, 800, 1, false",
        "small, 900, 600, 1, false",
        "phone, 390, 760, 1, true",
        "sideways, 640, 360, 1, true"
    })
    void everyGameStartsAndFitsTheScreen(String device, int width, int height, int ratio, boolean touch)
            throws IOException {
        browser.device(width, height, ratio, touch);
        browser.open(INDEX);
        browser.screenshot(device);
        for (String id : Games.builtIn().stream().map(Game::id).toList()) {
            browser.find("nav [value=" + id + "]").click();
            browser.find("#play").click();
            browser.passFrames(12);
            assertThat(browser.get("[element.getAttribute('game'), element.phase]"))
                    .isEqualTo(List.of(id, "playing"));
            assertThat((Long) browser.get("document.documentElement.scrollWidth"))
                    .isLessThanOrEqualTo(width);
            assertThat(browser.get(
                            "['cabinet', 'play'].every(id => byId(id).getBoundingClientRect().bottom <= innerHeight)"))
                    .isEqualTo(true);
            browser.screenshot(device + "-" + id);
        }
    }

    @Test
    void everyGamesListsAreItsDeclaredPresets() {
        for (Game game : Games.builtIn()) {
            browser.find("nav [value=" + game.id() + "]").click();
            for (Option option : game.currentSetup().options()) {
                boolean offered = option.hasControl() && option.appliesTo(game.currentSetup());
                assertThat(browser.get("[...document.querySelectorAll('[name=" + option.name()
                                + "] option')].map(o => o.value)"))
                        .as(game.id() + " " + option)
                        .isEqualTo(option.presets().stream()
                                .filter(value -> offered && !value.equals("perfect"))
                                .toList());
            }
        }
    }

    @Test
    void aPickSetsTheAttributeAndNamesTheTable() {
        browser.find("nav [value=moles]").click();
        browser.find("[name=time] [value='60']").click();

        assertThat(browser.get("[element.getAttribute('time'), element.error]")).isEqualTo(Arrays.asList("60", null));
        assertThat(browser.find("#table").getText()).isEqualTo("4 × 4, 1:00");
    }

    @Test
    void optionsThatDoNotGoTogetherAreExplainedAndTheListGoesBack() {
        browser.find("nav [value=connect4]").click();
        browser.find("[name=rows] [value='2']").click();

        assertThat(browser.find("#refusal").getText()).contains("25 cells");
        assertThat(browser.get("[document.querySelector('[name=rows]').value, element.error]"))
                .isEqualTo(Arrays.asList("6", null));
    }

    @Test
    void theOfflineCopyHoldsEveryFileAndNothingElseIsRequested() throws IOException {
        try (Site site = new Site();
                Stream<Path> files = Files.list(Browser.WEB)) {
            browser.open(site.address("web/index.html"));
            assertThat((List<?>) browser.get("performance.getEntriesByType('resource').map(e => e.name)"))
                    .isNotEmpty()
                    .allMatch(name -> name.toString().startsWith(site.address("web/")));
            assertThat(Files.readString(Browser.WEB.resolve("offline.js")))
                    .contains(files.map(file -> "'" + file.getFileName() + "'")
                            .filter(name -> !name.equals("'offline.js'") && !name.equals("'lang'"))
                            .toList());
        }
    }

    @Test
    void eachWayToPlayHasATableOfItsOwn() {
        browser.find("nav [value=moles]").click();
        rank(5, false);
        browser.find("[name=time] [value='60']").click();
        rank(7, false);
        browser.open(INDEX);
        assertThat(browser.get(SHOWN)).isEqualTo(List.of("7"));
    }

    @Test
    void aLostRoundIsNotRanked() {
        browser.run("element.removeAttribute('level'); element.textContent = 'time: 1\\npgoog'");
        browser.type(Keys.ARROW_RIGHT);
        browser.await("element.phase === 'over'");
        assertThat(browser.get("[element.score, " + STORED + "]")).isEqualTo(Arrays.asList(1L, null));
    }

    @Test
    void afterAWinTheMainButtonGoesOn() throws IOException {
        Files.writeString(Browser.OUTPUT.resolve("pack.ini"), "level: step.txt\nlevel: steps.txt");
        Files.writeString(Browser.OUTPUT.resolve("step.txt"), "pg");
        Files.writeString(Browser.OUTPUT.resolve("steps.txt"), "pog");
        try (Site site = new Site()) {
            browser.open(site.address("web/index.html"));
            browser.run("element.pack = '../browser/pack.ini'");
            browser.await("!element.loading");
            browser.type(Keys.ARROW_RIGHT);
            browser.await("byId('play').textContent === 'Next level'");
            browser.find("#play").click();
            assertThat(browser.get("[element.level, element.phase]")).isEqualTo(List.of(2L, "ready"));
        }
    }

    @Test
    void onlyTheBestTenAreKept() throws IOException {
        IntStream.of(5, 12, 1, 9, 3, 11, 7, 2, 10, 4, 8, 6).forEach(points -> rank(points, false));
        rank(99, true);
        assertThat(browser.find("#helped b").getText()).isEqualTo("99");
        assertThat(browser.get(SHOWN + ".join(' ')")).isEqualTo("12 11 10 9 8 7 6 5 4 3");
        browser.screenshot("top-ten");
    }

    @Test
    void scoresOfANewerVersionAreLeftAlone() {
        browser.run(STORED + " = '{\"version\":3}'");
        rank(5, false);
        assertThat(browser.get(STORED)).isEqualTo("{\"version\":3}");
        assertThat(browser.find("#note").getText()).contains("newer");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"version\":1,\"ga", "null", "{\"version\":1,\"games\":{\"gems\":[7]}}"})
    void damagedScoresAreSetAside(String text) {
        browser.run(STORED + " = arguments[0]", text);
        browser.open(INDEX);
        assertThat(browser.find("#note").getText()).contains("damaged");
        assertThat(browser.get("localStorage['gemcade.scores.damaged']")).isEqualTo(text);
        rank(5, false);
        assertThat(browser.get(SHOWN)).isEqualTo(List.of("5"));
    }

    @Test
    void itAsksBeforeLeavingOnlyIfTheRoundCannotBeKept() {
        browser.find("#play").click();
        assertThat(browser.get(ASKS)).isEqualTo(false);
        browser.run("Storage.prototype.setItem = () => { throw new Error('full') }");
        assertThat(browser.get(ASKS)).isEqualTo(true);
        browser.run("Storage.prototype.setItem = () => {}");
    }
}
