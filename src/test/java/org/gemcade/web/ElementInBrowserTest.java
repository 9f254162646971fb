package org.gemcade.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.gemcade.games.gems.Campaign;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/** What the element owes the page around it. */
@Tag("browser")
class ElementInBrowserTest {
    private static final String GEMS = "<gemcade-game id=a lives=5 time=90></gemcade-game>";
    private static final String DESCRIPTION = "a.shadowRoot.querySelector('canvas').ariaLabel";

    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void attributesSetTheGameAndMayChange() throws IOException {
        browser.show(GEMS);
        assertThat((String) browser.get(DESCRIPTION)).contains("Ready", "Lives 5", "Time 1:30");
        browser.run("a.setAttribute('lives', 7); a.start(); a.className = 'no news'");
        browser.await(DESCRIPTION + ".includes('Lives 7')");
        assertThat(browser.get("a.phase")).isEqualTo("playing");
    }

    @Test
    void theThemeMayChangeInMidRound() throws IOException {
        browser.show("<gemcade-game id=a game=connect4 theme=light></gemcade-game>");
        browser.run("""
                const canvas = a.shadowRoot.querySelector('canvas');
                window.screenColour = () => canvas.getContext('2d').getImageData(9, canvas.height / 2, 1, 1).data.join();
                a.start()""");
        browser.await("screenColour() == '250,251,254,255'");
        browser.passFrames(30);
        browser.screenshot("light");
        browser.run("a.setAttribute('theme', 'high-contrast')");
        browser.await("screenColour() == '0,0,0,255'");
        browser.run("a.removeAttribute('theme')");
        browser.await("screenColour() == '14,19,34,255'");
        assertThat(browser.get("a.phase")).isEqualTo("playing");
    }

    @Test
    void timeMayBeWrittenAsAClock() throws IOException {
        browser.show("<gemcade-game id=a game=moles time=2:30></gemcade-game>");
        assertThat((String) browser.get(DESCRIPTION)).contains("Time 2:30");
    }

    @Test
    void phrasesKeepCharactersBeyondLatinOne() throws IOException {
        browser.show("<gemcade-game id=a game=connect4></gemcade-game>");
        browser.run("""
                window.drawn = [];
                CanvasRenderingContext2D.prototype.fillText = text => drawn.push(text);
                a.start();
                a.press('hint')""");
        browser.await("drawn.some(text => text.includes('\\u2026'))");
    }

    @Test
    void everyLevelOfTheCampaignIsInTheScript() throws IOException {
        browser.show(GEMS);
        int last = Campaign.standard().size();
        assertThat(browser.run("""
                return Array.from({length: a.constructor.levels}, (_, i) => {
                  a.setAttribute('level', i + 1);
                  return a.error ?? a.level;
                })"""))
                .isEqualTo(LongStream.rangeClosed(1, last).boxed().toList());
    }

    @Test
    void twoGamesAreIndependentAndNeitherTakesTheFocus() throws IOException {
        browser.show("<input id=field autofocus>" + GEMS + "<gemcade-game id=b game=maze></gemcade-game>");
        browser.run("a.start(); b.start(); b.pause()");
        browser.type("pwasd");
        assertThat(browser.get("[a.phase, b.phase, field.value]")).isEqualTo(List.of("playing", "paused", "pwasd"));
        browser.run("b.restart()");
        assertThat(browser.get("events.map(e => e.id + ' ' + e.phase)"))
                .isEqualTo(List.of("a playing", "b playing", "b paused", "b playing"));
    }

    @Test
    void arrowsScrollThePageOnlyWithoutTheFocus() throws IOException {
        browser.show(GEMS);
        browser.find("#a").click();
        browser.type(Keys.ARROW_DOWN, Keys.ARROW_DOWN);
        browser.passFrames(5);
        assertThat(browser.get("scrollY")).isEqualTo(0L);
        browser.run("a.blur()");
        browser.type(Keys.ARROW_DOWN);
        browser.await("scrollY > 0");
    }

    @Test
    void pPausesAndResumesAndLeavingPauses() throws IOException {
        browser.show(GEMS + "<input>");
        browser.type(Keys.TAB, Keys.ENTER, "p", "P", Keys.TAB);
        assertThat(browser.get("events.map(e => e.phase)"))
                .isEqualTo(List.of("playing", "paused", "playing", "paused"));
    }

    @Test
    void aHiddenTabPauses() throws IOException {
        browser.show(GEMS);
        browser.run("a.start(); window.hid = false; document.onvisibilitychange = () => hid = true");
        String tab = browser.driver().getWindowHandle();
        // Firefox may never hide a tab that is covered only for an instant.
        for (int tries = 0; tries < 10 && !browser.get("hid").equals(true); tries++) {
            browser.driver().switchTo().newWindow(WindowType.TAB);
            browser.driver().executeAsyncScript("setTimeout(arguments[0], 500)");
            browser.driver().close();
            browser.driver().switchTo().window(tab);
        }
        browser.await("a.phase === 'paused'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"game.pause()", "game.remove()", "game.hidden = true"})
    void framesStop(String cause) throws IOException {
        browser.show(GEMS);
        browser.run("window.game = a; game.start()");
        browser.await("frameCount > 10");
        browser.run(cause);
        browser.await("game.phase === 'paused'");
        browser.passFrames(20);
        Object frames = browser.get("frameCount");
        browser.passFrames(10);
        assertThat(browser.get("frameCount")).isEqualTo(frames);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.25, 3})
    void theCanvasHasTheDevicesPixels(double ratio) throws IOException {
        browser.device(1280, 800, ratio, false);
        browser.show(GEMS);
        assertThat(browser.get("(c => [c.width, c.height, c.clientWidth])(a.shadowRoot.querySelector('canvas'))"))
                .isEqualTo(List.of((long) (640 * ratio), (long) (480 * ratio), 640L));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            id=a                             | &lt;b&gt;pg&lt;/b&gt; | XML or HTML
            id=a                             | poo                   | gem
            id=a lives=many                  | pog                   | 'lives' takes a whole number from 1 to 99 or 'own', not 'many'
            id=a lives=0                     | pog                   | 99
            id=a game=&lt;i&gt;chess         | ""                    | called '<i>chess'
            id=a game=connect4 skill=perfect | ""                    | does not run in a browser
            """)
    void aFaultShowsAsTextUntilItIsMended(String attributes, String level, String words) throws IOException {
        browser.show("<gemcade-game " + attributes + ">" + level + "</gemcade-game>");
        browser.run("a.start()");
        assertThat(browser.find("#a").getText()).contains("cannot show this game", words);
        assertThat(browser.get("a.phase")).isEqualTo("ready");
        browser.run("a.setAttribute('game', 'gems'); a.removeAttribute('lives'); a.textContent = 'pog'; a.start()");
        assertThat(browser.get("[a.phase, a.error]")).isEqualTo(Arrays.asList("playing", null));
    }

    @Test
    void theScriptAddsNoGlobalAndMayBeLoadedTwice() throws IOException {
        browser.show(GEMS + "<script>const main = 'mine'</script><script src=../web/gemcade.js></script>");
        assertThat(browser.get("[main, a.phase]")).isEqualTo(List.of("mine", "ready"));
    }

    @Test
    void aLevelPastedWithAByteOrderMarkReads() throws IOException {
        browser.show("<gemcade-game id=a>&#xFEFF;pog</gemcade-game>");
        assertThat(browser.get("[a.level, a.error]")).isEqualTo(Arrays.asList(1L, null));
    }

    @Test
    void theExamplePageShowsItsGames() throws IOException {
        browser.open(Path.of("examples/page.html"));
        browser.find("#restart").click();
        assertThat(browser.get("[...document.querySelectorAll('gemcade-game')].map(game => game.error ?? game.phase)"))
                .isEqualTo(List.of("playing", "ready"));
        browser.screenshot("example");
        browser.run("gems.textContent = 'pg'; gems.start(); gems.press('right')");
        browser.await("document.querySelector('output').value == 'You won with 1.'");
        browser.find("#restart").click();
        assertThat(browser.find("output").getText()).isEqualTo("Score: 0");
    }
}
