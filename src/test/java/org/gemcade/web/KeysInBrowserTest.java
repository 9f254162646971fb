package org.gemcade.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.gemcade.engine.Replay;
import org.gemcade.games.gems.GemGame;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** Keys whose names or releases depend on Shift, Num Lock and Cmd. */
@Tag("browser")
class KeysInBrowserTest {
    private static final int SHIFT = 8;
    private static final int META = 4;

    @RegisterExtension
    final Browser browser = new Browser();

    private void key(String type, String key, String code, int modifiers) {
        browser.devTools(
                "Input.dispatchKeyEvent", Map.of("type", type, "key", key, "code", code, "modifiers", modifiers));
    }

    private Replay finishedReplay() {
        browser.await("a.phase === 'over'");
        return Replay.parse((String) browser.get("events.at(-1).replay"));
    }

    @ParameterizedTest
    @CsvSource({"ArrowRight, Numpad6", "6, Numpad6", "D, KeyD"})
    void playerTwosKeysSteerPlayerTwoWithShiftAndWithoutNumLock(String key, String code) throws IOException {
        browser.show(
                "<gemcade-game id=a players=2 monsters=0>\n  xxxxx\n  xpxxx\n  xoxxx\n  x2ogx\n  xxxxx\n</gemcade-game>");
        browser.type(Keys.TAB);
        key("rawKeyDown", key, code, SHIFT);

        assertThat(finishedReplay().run(new GemGame()).orElseThrow().scores()).containsExactly(0, 1);
    }

    @Test
    void aKeyThatIsHeldWhenCmdGoesDownDoesNotStick() throws IOException {
        browser.show("<gemcade-game id=a monsters=0>\n  xxxx\n  xpgx\n  xgxx\n  xxxx\n</gemcade-game>");
        browser.type(Keys.TAB);
        key("rawKeyDown", "ArrowUp", "ArrowUp", 0);
        key("rawKeyDown", "Meta", "MetaLeft", META);
        key("keyUp", "Meta", "MetaLeft", 0);
        key("rawKeyDown", "ArrowDown", "ArrowDown", 0);
        browser.await("a.score === 1");
        key("keyUp", "ArrowDown", "ArrowDown", 0);
        browser.passFrames(60);
        key("rawKeyDown", "ArrowRight", "ArrowRight", 0);
        browser.passFrames(60);

        assertThat(browser.get("a.score"))
                .as("Up no longer leads back to the other gem")
                .isEqualTo(1L);
    }
}
