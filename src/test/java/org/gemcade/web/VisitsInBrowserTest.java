package org.gemcade.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.gemcade.games.gems.level.Level;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

/** What the page keeps from one visit to the next, and what a link to it can carry. */
@Tag("browser")
class VisitsInBrowserTest {
    private static final String GAME = "document.querySelector('gemcade-game')";

    private Site site;

    @RegisterExtension
    final Browser browser = new Browser();

    /** Each site has a port, and so a storage, of its own. */
    @BeforeEach
    void publish() throws IOException {
        site = new Site();
    }

    @AfterEach
    void close() {
        site.close();
    }

    private void visit(String fragment) {
        browser.open(site.address("web/index.html" + fragment));
    }

    private void playALittle() {
        browser.type(Keys.ARROW_RIGHT);
        browser.passFrames(20);
        browser.find("#play").click();
    }

    @Test
    void aRoundOutlastsALookAtAnotherGameAndAReload() {
        visit("");
        browser.find("[name=level] [value='2']").click();
        playALittle();
        Object round = browser.get(GAME + ".savedRound");
        assertThat(round).isNotNull();
        browser.find("nav [value=moles]").click();
        browser.find("nav [value=gems]").click();
        assertThat(browser.get(GAME + ".savedRound")).isEqualTo(round);
        visit("");
        assertThat(browser.get("(game => [game.level, game.phase, game.savedRound])(" + GAME + ")"))
                .isEqualTo(List.of(2L, "paused", round));
    }

    @Test
    void restartAsksBeforeItDropsARound() {
        visit("");
        playALittle();
        browser.find("#restart").click();
        browser.driver().switchTo().alert().dismiss();
        assertThat(browser.get(GAME + ".phase")).isEqualTo("paused");
    }

    @Test
    void theLevelListCanBeSteppedThroughWithoutStartingAGame() {
        visit("");
        browser.find("[name=level]").sendKeys(Keys.ARROW_DOWN);
        browser.type(Keys.ARROW_DOWN);
        assertThat(browser.get("[" + GAME + ".level, " + GAME + ".phase]")).isEqualTo(List.of(3L, "ready"));
    }

    @Test
    void aLinkCarriesALevelWhoseWinIsRanked() {
        String link = "#" + Level.parse("title: From a friend\npg").toShortText();
        visit(link);
        browser.type(Keys.ARROW_RIGHT);
        browser.await(GAME + ".phase == 'over'");
        visit(link);
        assertThat(browser.find("#scores b").getText()).isEqualTo("1");
        visit("#gems");
        assertThat(browser.find("#note").getText()).contains("No scores yet");
    }

    @Test
    void aLinkCarriesAShareCode() {
        visit("#G1H-20x15-100V");
        browser.await("!" + GAME + ".loading");
        assertThat(browser.get("[" + GAME + ".code, " + GAME + ".error]"))
                .isEqualTo(Arrays.asList("G1H-20x15-100V", null));
    }

    @Test
    void itPlaysOnceItsHostIsGone() {
        visit("");
        browser.driver().executeAsyncScript("navigator.serviceWorker.ready.then(() => arguments[0]())");
        String address = site.address("web/index.html#moles");
        site.close();
        browser.expectFailedRequests();
        browser.open(address);
        browser.find("#play").click();
        assertThat(browser.get("[" + GAME + ".game, " + GAME + ".phase]")).isEqualTo(List.of("moles", "playing"));
    }

    @Test
    void chromiumFindsNothingAgainstInstallingIt() {
        visit("");
        assertThat(browser.devTools("Page.getAppManifest", Map.of()).toString()).contains("standalone");
        assertThat(browser.devTools("Page.getInstallabilityErrors", Map.of()))
                .containsEntry("installabilityErrors", List.of());
    }
}
