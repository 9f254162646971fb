package org.gemcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gemcade.Gestures.key;
import static org.gemcade.Gestures.press;
import static org.gemcade.Gestures.release;
import static org.gemcade.Gestures.tap;

import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.InputMap;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import org.gemcade.engine.Button;
import org.gemcade.engine.Input;
import org.gemcade.engine.Phase;
import org.gemcade.testing.EventThread;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(EventThread.class)
class KeyboardTest {
    private static final Input UP_PRESSED = new Input.Press(0, Button.UP);
    private static final Input UP_RELEASED = new Input.Release(0, Button.UP);

    private final ProbeGame game = new ProbeGame();
    private final GamePanel panel = new GamePanel(game);

    @AfterEach
    void stop() {
        panel.setEnabled(false);
    }

    private List<Input> inputs() {
        panel.frame(1);
        return game.inputs;
    }

    @Test
    void escapeIsConsumedOnlyWhilePlaying() {
        assertThat(tap(panel, KeyEvent.VK_ESCAPE)).as("ready").isFalse();
        panel.start();
        assertThat(tap(panel, KeyEvent.VK_ESCAPE)).as("playing").isTrue();
        assertThat(tap(panel, KeyEvent.VK_ESCAPE)).as("paused").isFalse();
        assertThat(panel.isPaused()).isTrue();
    }

    @Test
    void aHeldEscapeDoesNotGoOnToCloseTheDialog() {
        panel.start();
        press(panel, KeyEvent.VK_ESCAPE);

        assertThat(press(panel, KeyEvent.VK_ESCAPE)).isTrue();
    }

    @Test
    void enterIsConsumedOnlyWhenItStartsARound() {
        panel.setGame(Gestures.game("pg"));
        assertThat(tap(panel, KeyEvent.VK_ENTER)).as("ready").isTrue();
        assertThat(tap(panel, KeyEvent.VK_ENTER)).as("playing").isFalse();
        panel.setPaused(true);
        assertThat(tap(panel, KeyEvent.VK_ENTER)).as("paused").isFalse();

        panel.start();
        Gestures.stepRight(panel);
        panel.frame(30);
        assertThat(tap(panel, KeyEvent.VK_ESCAPE)).as("over").isFalse();
        assertThat(tap(panel, KeyEvent.VK_ENTER)).as("over").isTrue();
        assertThat(panel.getPhase()).isEqualTo(Phase.PLAYING);
    }

    @Test
    void keysAreBoundOnlyWhenFocused() {
        assertThat(panel.getRegisteredKeyStrokes())
                .isNotEmpty()
                .allMatch(stroke -> panel.getConditionForKeyStroke(stroke) == JComponent.WHEN_FOCUSED);
    }

    @Test
    void unusedKeysAndShortcutsReachTheHost() {
        List<String> heard = new ArrayList<>();
        JPanel host = new JPanel();
        host.add(panel);
        for (String key : List.of("UP", "F5", "H", "ctrl S")) {
            host.registerKeyboardAction(
                    event -> heard.add(key),
                    KeyStroke.getKeyStroke(key),
                    JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
        }
        panel.start();
        tap(panel, KeyEvent.VK_UP);
        tap(panel, KeyEvent.VK_F5);
        tap(panel, KeyEvent.VK_H);
        key(panel, KeyEvent.KEY_PRESSED, KeyEvent.VK_S, InputEvent.CTRL_DOWN_MASK);

        assertThat(heard).containsExactly("F5", "H", "ctrl S");
    }

    @Test
    void aReleaseCountsWhateverModifiersAreDown() {
        press(panel, KeyEvent.VK_W);
        key(panel, KeyEvent.KEY_RELEASED, KeyEvent.VK_W, InputEvent.SHIFT_DOWN_MASK);

        assertThat(inputs()).containsExactly(UP_PRESSED, UP_RELEASED);
    }

    @Test
    void losingTheFocusReleasesHeldKeys() {
        panel.setPausingOnFocusLoss(false);
        press(panel, KeyEvent.VK_UP);
        Gestures.loseFocus(panel);
        press(panel, KeyEvent.VK_UP);

        assertThat(inputs()).containsExactly(UP_PRESSED, UP_RELEASED, UP_PRESSED);
    }

    @Test
    void autoRepeatIsIgnored() {
        press(panel, KeyEvent.VK_UP);
        press(panel, KeyEvent.VK_UP);
        release(panel, KeyEvent.VK_UP);
        assertThat(inputs()).containsExactly(UP_PRESSED, UP_RELEASED);

        press(panel, KeyEvent.VK_P);
        press(panel, KeyEvent.VK_P);
        assertThat(panel.isPaused()).isTrue();
    }

    @Test
    void twoKeysForOneWayAreReleasedByTheLater() {
        press(panel, KeyEvent.VK_UP);
        tap(panel, KeyEvent.VK_W);
        assertThat(inputs()).doesNotContain(UP_RELEASED);

        release(panel, KeyEvent.VK_UP);
        assertThat(inputs()).endsWith(UP_RELEASED);
    }

    @Test
    void everyActionHasAKeyThatIsNoLetter() {
        InputMap keys = panel.getInputMap();
        List<Object> reachable = Stream.of(keys.allKeys())
                .filter(stroke -> stroke.getKeyCode() < KeyEvent.VK_A || stroke.getKeyCode() > KeyEvent.VK_Z)
                .map(keys::get)
                .toList();

        assertThat(reachable).contains(panel.getActionMap().allKeys());
    }

    @Test
    void keysCanBeReboundAndUnbound() {
        panel.getInputMap().put(KeyStroke.getKeyStroke("P"), "none");
        panel.getInputMap().put(KeyStroke.getKeyStroke("ctrl I"), "up");
        key(panel, KeyEvent.KEY_PRESSED, KeyEvent.VK_I, InputEvent.CTRL_DOWN_MASK);
        release(panel, KeyEvent.VK_I);

        assertThat(tap(panel, KeyEvent.VK_P)).isFalse();
        assertThat(inputs()).containsExactly(UP_PRESSED, UP_RELEASED);
    }

    @Test
    void anActionFiredByAHostsButtonIsOneTap() {
        panel.getActionMap().get("up").actionPerformed(new ActionEvent(this, ActionEvent.ACTION_PERFORMED, ""));

        assertThat(inputs()).containsExactly(UP_PRESSED, UP_RELEASED);
    }

    @Test
    void aDisabledPanelTakesNoKeyOrAction() {
        panel.setEnabled(false);
        panel.getActionMap().get("start").actionPerformed(new ActionEvent(this, ActionEvent.ACTION_PERFORMED, ""));

        assertThat(tap(panel, KeyEvent.VK_UP)).isFalse();
        assertThat(panel.getPhase()).isEqualTo(Phase.READY);
    }
}
