package org.gemcade.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.gemcade.engine.Progress;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Level;
import org.gemcade.testing.Released;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

/** The arcade page keeps the player's progress, and its element has the map. */
@Tag("browser")
class ProgressInBrowserTest {
    private static final Path INDEX = Browser.WEB.resolve("index.html");
    private static final String ELEMENT = "document.querySelector('gemcade-game')";
    private static final String STORED = "localStorage.getItem('gemcade.progress')";

    @RegisterExtension
    final Browser browser = new Browser();

    private void openWith(String key, String value) throws IOException {
        browser.store(Map.of(key, value));
        browser.open(INDEX);
    }

    private Progress shown() {
        return Progress.parse(String.valueOf(browser.get(ELEMENT + ".progress")));
    }

    @Test
    void aLevelChosenOnTheMapIsWhereTheNextVisitOpens() throws IOException {
        openWith("gemcade.progress", "");
        browser.type("l", Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ENTER);
        browser.await("document.querySelector('select[name=level]').value === '3'");
        browser.type(Keys.ENTER);
        browser.await(STORED + ".includes('at ')");
        browser.run(ELEMENT + ".setAttribute('level', 1)");

        browser.open(INDEX);

        assertThat(browser.get(ELEMENT + ".level")).isEqualTo(3L);
    }

    @Test
    void aWinIsStoredUnderTheKeyThatTheDesktopUses() throws IOException {
        openWith("gemcade.progress", "");
        browser.run(ELEMENT + ".textContent = 'par: 5\\npg'");
        browser.type(Keys.ARROW_RIGHT);
        browser.await(ELEMENT + ".phase === 'over'");

        assertThat(Progress.parse(String.valueOf(browser.get(STORED))).stars(new GemGame(Level.parse("pg"))))
                .isEqualTo(3);
    }

    @Test
    void onlyAScoreOfEveryGemInTheOldTopTenCountsAsAWin() throws IOException {
        String lostRounds = Files.readString(Released.path("top-ten.json"));
        openWith("gemcade.scores", lostRounds);
        assertThat(shown()).isEqualTo(Progress.empty());

        openWith("gemcade.scores", lostRounds.replace("\"score\":13,", "\"score\":16,"));
        assertThat(shown().stars(new GemGame())).isEqualTo(1);
        assertThat(browser.get(ELEMENT + ".level")).isEqualTo(2L);
    }

    @Test
    void damagedProgressIsSetAside() throws IOException {
        openWith("gemcade.progress", "junk");

        assertThat(browser.get("localStorage.getItem('gemcade.progress.damaged')"))
                .isEqualTo("junk");
        assertThat(browser.find("#progress-note").getText()).contains("damaged");
    }

    @Test
    void newerProgressIsLeftAlone() throws IOException {
        openWith("gemcade.progress", "gemcade-progress 2");
        browser.run(ELEMENT + ".textContent = 'pg'");
        browser.type(Keys.ARROW_RIGHT);
        browser.await(ELEMENT + ".phase === 'over'");

        assertThat(browser.get(STORED)).isEqualTo("gemcade-progress 2");
        assertThat(browser.find("#progress-note").getText()).contains("newer");
    }
}
