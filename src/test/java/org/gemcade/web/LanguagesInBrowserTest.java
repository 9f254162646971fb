package org.gemcade.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The element in the language of its page. */
@Tag("browser")
class LanguagesInBrowserTest {
    private static final String DESCRIPTION = "a.shadowRoot.querySelector('canvas').getAttribute('aria-label')";

    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void itFollowsTheNearestLangInMidRound() throws IOException {
        browser.show("<div id=around lang=de-AT><gemcade-game id=a level=21></gemcade-game></div>");
        browser.await("a.getAttribute('aria-description').includes('Platz da')");
        browser.screenshot("german");

        browser.run("a.start(); around.lang = 'ja'");
        browser.await(DESCRIPTION + ".includes('ライフ')");
        browser.run("a.lang = 'ES'");
        browser.await(DESCRIPTION + ".includes('Vidas')");
        browser.run("a.lang = 'fr'");
        browser.await(DESCRIPTION + ".includes('Lives')");
        assertThat(browser.get("a.phase")).isEqualTo("playing");
    }

    @Test
    void theLangMayStandOutsideAShadowRoot() throws IOException {
        browser.show("<div id=around lang=es></div>");
        browser.run(
                "window.a = around.attachShadow({mode: 'open'}).appendChild(document.createElement('gemcade-game'))");
        browser.await(DESCRIPTION + ".includes('Vidas')");
        browser.run("around.lang = 'de'");
        browser.await(DESCRIPTION + ".includes('Leben')");
    }

    @Test
    void aLevelsErrorIsTranslatedForThePlayerAndEnglishForTheScript() throws IOException {
        browser.show("<gemcade-game id=a lang=de>p?g</gemcade-game>");
        browser.await("a.shadowRoot.querySelector('p').textContent.includes('Spalte 2')");

        assertThat((String) browser.get("a.error")).contains("column 2");
    }
}
