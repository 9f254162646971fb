package org.gemcade.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.gemcade.testing.Released;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Today's page in a browser that has the top ten of release 0.1.0. */
@Tag("browser")
class ReleasedTopTenInBrowserTest {
    private static final Path INDEX = Browser.WEB.resolve("index.html");
    private static final String ELEMENT = "document.querySelector('gemcade-game')";
    private static final Map<String, List<String>> OLD_LISTS = Map.of(
            "gems", List.of("Level 1: 13", "Level 1: 12", "Level 2: 2"),
            "moles", List.of("Classic: 210", "3 × 3 holes: 180"),
            "match3", List.of("Classic: 370", "6 × 6 pieces: 60"),
            "connect4", List.of("Easy: 230"),
            "maze", List.of("One bot: 999", "Three bots: 996"));

    @RegisterExtension
    final Browser browser = new Browser();

    @BeforeEach
    void storeTheOldScores() throws IOException {
        browser.store(Map.of("gemcade.scores", Files.readString(Released.path("top-ten.json"))));
    }

    @AfterEach
    void nothingWasSetAside() {
        assertThat(browser.get("localStorage.getItem('gemcade.scores.damaged')"))
                .isNull();
    }

    private void open(String game) {
        browser.open(INDEX);
        choose(game);
    }

    private void choose(String game) {
        browser.find("nav [value=" + game + "]").click();
    }

    private List<String> shown() {
        List<?> rows = (List<?>) browser.get("""
                [...document.querySelectorAll('#earlier li')]
                  .map(row => row.querySelector('span').textContent + ': ' + row.querySelector('b').textContent)""");
        return rows.stream().map(String::valueOf).toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"gems", "moles", "match3", "connect4", "maze"})
    void theOldListIsShownAndOutlastsANewScore(String game) {
        open(game);
        assertThat(shown()).isEqualTo(OLD_LISTS.get(game));

        browser.run(ELEMENT + """
                        .dispatchEvent(new CustomEvent('game-over', {bubbles: true, detail: {
                          points: 1, seconds: 9, hadHelp: false}}))""");

        browser.open(INDEX);
        assertThat(browser.find("#scores b").getText()).isEqualTo("1");
        OLD_LISTS.forEach((other, old) -> {
            choose(other);
            assertThat(shown()).isEqualTo(old);
        });
    }
}
