package org.gemcade.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** The element in the layouts and scripts of real sites. */
@Tag("browser")
class SitesInBrowserTest {
    private static final String GEMS = "<gemcade-game id=a></gemcade-game>";
    private static final String CANVAS = "a.shadowRoot.querySelector('canvas')";

    @RegisterExtension
    final Browser browser = new Browser();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<dialog open>",
                "<div style='display:flex; flex-direction:column; align-items:center'><div>",
                "<div style='float:left'>",
                "<table><tr><td>",
                "<div style='position:absolute'>"
            })
    void aParentThatShrinksToFitLeavesAPlayableSize(String parent) throws IOException {
        browser.show("<style>gemcade-game { width: revert-layer }</style>" + parent + GEMS);
        browser.await(CANVAS + ".clientWidth >= 600");
        assertThat((Long) browser.get("a.clientHeight")).isGreaterThanOrEqualTo(450);
    }

    @Test
    void aNarrowParentIsNotOverflowed() throws IOException {
        browser.show(
                "<style>gemcade-game { width: revert-layer }</style><div style='width:300px; display:grid'>" + GEMS);
        assertThat(browser.get("a.clientWidth")).isEqualTo(300L);
    }

    @Test
    void aPagesOwnButtonsStepAndPause() throws IOException {
        browser.show("""
                <gemcade-game id=a>pggg</gemcade-game>
                <button id=step onclick="a.press('right')">Step</button>
                <button id=toggle onclick="a.phase == 'playing' ? a.pause() : a.start()">Toggle</button>
                <button id=other>Other</button>""");
        browser.run("a.focus(); a.start()");
        browser.find("#step").click();
        browser.await("a.score == 1");
        browser.run("a.focus()");
        browser.find("#toggle").click();
        browser.passFrames(5);
        assertThat(browser.get("events.filter(e => e.phase).map(e => e.phase)"))
                .isEqualTo(List.of("playing", "paused"));

        browser.run("a.focus(); a.start()");
        browser.find("#other").click();
        browser.await("a.phase == 'paused'");
    }

    @Test
    void leavingSuchAButtonPausesAsLeavingTheGameDoes() throws IOException {
        browser.show(GEMS + "<button id=step onclick=\"a.press('right')\">Step</button><input id=field>");
        browser.run("a.focus(); a.start()");
        browser.find("#step").click();
        browser.passFrames(3);
        browser.find("#step").click();
        browser.passFrames(3);
        assertThat(browser.get("a.phase")).isEqualTo("playing");
        browser.find("#field").click();
        browser.await("a.phase == 'paused'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fold.open = false",
                "fold.style.visibility = 'hidden'",
                "a.style.height = 0",
                "box.style.cssText = 'height: 0; overflow: hidden'",
                "box.style.contentVisibility = 'hidden'",
                "scrollTo(0, 2000)"
            })
    void aGameThatCannotBeSeenPauses(String hiding) throws IOException {
        browser.show("<details id=fold open><summary>Play</summary><div id=box>" + GEMS);
        browser.run("a.start()");
        browser.passFrames(5);
        assertThat(browser.get("a.phase")).isEqualTo("playing");
        browser.run(hiding);
        browser.await("a.phase == 'paused'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"zoom: 1", "zoom: 1.5", "zoom: 0.6", "transform: scale(1.3); transform-origin: 0 0"})
    void aClickDropsInTheColumnUnderIt(String style) throws IOException {
        browser.show("<div style='" + style + "'><gemcade-game id=a game=connect4 players=2></gemcade-game></div>");
        browser.run("a.start()");
        browser.passFrames(3);
        List<?> size = (List<?>) browser.get("(box => [box.width | 0, box.height | 0])(a.getBoundingClientRect())");
        browser.actions()
                .moveToLocation(((Long) size.get(0)).intValue() * 42 / 100, ((Long) size.get(1)).intValue() / 2)
                .click()
                .perform();
        browser.passFrames(5);
        assertThat((String) browser.get("a.savedRound")).containsPattern("down 2 \\d");
    }

    @Test
    void aScreenReaderGetsTheNameGoalKeysScoreAndResult() throws IOException {
        browser.show("<gemcade-game id=a>title: Hall\npgog</gemcade-game>");
        assertThat(accessibilityTree()).contains("a Gemcade game", "Hall", "Collect", "Arrow keys");
        browser.run("a.focus(); a.start(); a.press('right')");
        browser.await("a.score == 1");
        assertThat((String) browser.get("a.shadowRoot.querySelector('[role=status]').textContent"))
                .contains("Score 1")
                .doesNotContain("Time");
        browser.actions().keyDown(Keys.ARROW_RIGHT).perform();
        browser.await("a.phase == 'over'");
        browser.actions().keyUp(Keys.ARROW_RIGHT).perform();
        assertThat(accessibilityTree()).contains("Score 2", "Level complete");
    }

    private String accessibilityTree() {
        return browser.devTools("Accessibility.getFullAXTree", Map.of()).toString();
    }

    @ParameterizedTest
    @CsvSource({"a.pause(), paused", "a.press('right'), over"})
    void arrowsScrollThePagePastARoundThatDoesNotRun(String action, String phase) throws IOException {
        browser.show("<gemcade-game id=a>pg</gemcade-game>");
        browser.run("a.focus(); a.start(); " + action);
        browser.await("a.phase == '" + phase + "'");
        browser.type(Keys.ARROW_DOWN);
        browser.await("scrollY > 0");
        assertThat(browser.get("a.phase")).isEqualTo(phase);
    }

    @ParameterizedTest
    @CsvSource({"a.pause(), paused", "a.press('right'), over"})
    void aFingerThatDragsOverSuchARoundScrollsThePage(String action, String phase) throws IOException {
        browser.device(390, 760, 1, true);
        browser.show("<gemcade-game id=a style='width:100%'>pg</gemcade-game>");
        browser.run("a.start(); " + action);
        browser.await("a.phase == '" + phase + "'");
        browser.passFrames(90);
        browser.touch(30, 250, 30, 220, 30, 180, 30, 140);
        browser.lift();
        browser.await("scrollY > 0");
        assertThat(browser.get("a.phase")).isEqualTo(phase);
    }

    @Test
    void eventsLeaveAShadowRoot() throws IOException {
        browser.show("<div id=host></div>");
        browser.run("""
                host.attachShadow({mode: 'open'}).innerHTML = '<gemcade-game></gemcade-game>';
                host.shadowRoot.firstChild.start()""");
        assertThat(browser.get("events.map(e => e.id + ' ' + e.phase)")).isEqualTo(List.of("host playing"));
    }

    @Test
    void itShowsAndPlaysWhenMovedIntoAFrame() throws IOException {
        browser.show("<iframe id=inner width=600 height=500></iframe><gemcade-game id=a>pg</gemcade-game>");
        browser.run("window.game = a; inner.contentDocument.body.append(game)");
        browser.await(
                "game.clientHeight > 400 && game.shadowRoot.querySelector('canvas').clientHeight == game.clientHeight");
        browser.run("game.start(); game.press('right')");
        browser.await("game.phase == 'over'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            game=moles time=999999 | "" | from 1 to 3600 seconds
            lives=3     | pg\\no<o\\noo  | write each '<' as '&lt;'
            lives=3     | pgoo\\no<o>  | write each '<' as '&lt;'
            """)
    void mistakesAreToldInPlainWords(String attributes, String level, String words) throws IOException {
        browser.show("<gemcade-game id=a " + attributes + ">" + level.replace("\\n", "\n") + "</gemcade-game>");
        assertThat((String) browser.get("a.error")).contains(words).doesNotContain("PT2");
    }
}
