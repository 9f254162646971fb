package org.gemcade.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.gemcade.online.server.MazeServer;
import org.gemcade.online.server.ServerOptions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The arcade page and the lobby's, in a browser that prefers French, and then German. */
@Tag("browser")
class PageLanguagesInBrowserTest {
    @RegisterExtension
    final Browser browser = new Browser();

    @BeforeEach
    void preferGerman() {
        browser.prefer("fr-CH,de-CH,en");
    }

    @AfterEach
    void preferEnglish() {
        browser.prefer("en-US");
    }

    private void sees(String words) {
        browser.await("document.body?.innerText.includes(`" + words + "`)");
    }

    @Test
    void theArcadeIsGermanEvenAsAFile() throws IOException {
        browser.store(Map.of());
        browser.open(Browser.WEB.resolve("index.html"));
        sees("Noch keine Ergebnisse");

        assertThat(browser.get("[document.documentElement.lang, byId('language').value, byId('play').textContent]"))
                .isEqualTo(List.of("de", "de", "Spielen"));
        assertThat(browser.find("#options").getText()).contains("Leben");
        assertThat(browser.find("nav").getText()).contains("Juwelen");
    }

    @Test
    void aChosenLanguageIsRememberedAndKeepsTheRound() throws IOException {
        try (Site site = new Site()) {
            browser.open(site.address("web/index.html"));
            sees("Spielen");
            browser.type(Keys.ARROW_RIGHT);
            sees("Pause");
            browser.find("#language [value=ja]").click();
            sees("再開");
            browser.open(site.address("web/index.html"));
            sees("再開");
            browser.find("#language [value=en]").click();
            sees("Resume");
        }
    }

    @Test
    void oneVisitKeepsTheLanguageForWhenTheHostIsGone() throws IOException {
        String address;
        try (Site site = new Site()) {
            address = site.address("web/index.html");
            browser.open(address);
            browser.driver().executeAsyncScript("navigator.serviceWorker.ready.then(() => arguments[0]())");
        }
        browser.expectFailedRequests();
        browser.open(address);
        sees("Spielen");
    }

    @Test
    void theLobbyIsGermanWithTheServersRefusalsAndAChangeKeepsTheSeat(@TempDir Path folder) throws IOException {
        try (MazeServer server = MazeServer.start(ServerOptions.in(folder).withPort(0))) {
            browser.open("http://localhost:" + server.port());
            sees("Online-Rennen");
            browser.find("#online button").click();
            sees("Wer tritt an?");
            browser.find("#Guest input").sendKeys(" ", Keys.ENTER);
            sees("Ein Name hat 1 bis 20 Zeichen.");
            browser.find("#Guest input").sendKeys("<b>{0}$&", Keys.ENTER);
            sees("Raum von <b>{0}$&");
            sees("<b>{0}$& (Gast) · 1000 Punkte");
            assertThat(browser.get("[document.documentElement.lang, document.title, say('lobby.points', 1)]"))
                    .isEqualTo(List.of("de", "Gemcade – Zauberlabyrinth online", "1 Punkt"));

            browser.find("#language [value=es]").click();
            sees("Sala de <b>{0}$&");
            browser.open("about:blank");
        }
    }
}
