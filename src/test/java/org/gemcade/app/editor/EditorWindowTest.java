package org.gemcade.app.editor;

import static java.awt.event.KeyEvent.VK_1;
import static java.awt.event.KeyEvent.VK_2;
import static java.awt.event.KeyEvent.VK_5;
import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F5;
import static java.awt.event.KeyEvent.VK_G;
import static java.awt.event.KeyEvent.VK_L;
import static java.awt.event.KeyEvent.VK_R;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_TAB;
import static java.awt.event.KeyEvent.VK_W;
import static java.awt.event.KeyEvent.VK_Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.KeyboardFocusManager;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JTextField;
import javax.swing.LookAndFeel;
import javax.swing.UIManager;
import org.gemcade.GamePanel;
import org.gemcade.app.editor.file.DocumentFile;
import org.gemcade.app.text.Wording;
import org.gemcade.app.ui.AppTheme;
import org.gemcade.engine.Phase;
import org.gemcade.testing.EventThread;
import org.gemcade.testing.RealDisplay;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@Tag("window")
class EditorWindowTest {
    @RegisterExtension
    final RealDisplay desk = new RealDisplay();

    @TempDir
    Path home;

    private LookAndFeel usualLook;
    private EditorWindow window;
    private Editor editor;
    private Path path;

    @BeforeEach
    void open() throws IOException {
        path = Files.writeString(home.resolve("hall.txt"), "poog");
        DocumentFile file = DocumentFile.open(path);
        window = desk.open(EventThread.get(() -> {
            usualLook = UIManager.getLookAndFeel();
            AppTheme.DARK.apply();
            return new EditorWindow(home, file, panel -> {});
        }));
        editor = (Editor) window.getContentPane();
        desk.awaitFocus(editor.canvas());
    }

    @AfterEach
    void close() {
        EventThread.get(() -> {
            window.bench().close(true);
            UIManager.setLookAndFeel(usualLook);
            Wording.use(Locale.ENGLISH);
            return null;
        });
    }

    private void with(int modifier, int... keys) {
        desk.hold(modifier);
        desk.tap(keys);
        desk.release(modifier);
    }

    private void awaitRow(String row) {
        EventThread.await(
                "the board is " + row,
                () -> window.bench().draftEditor().draft().board().rows().equals(List.of(row)));
    }

    private void awaitFocusInDialog(Class<?> control) {
        EventThread.await("a dialog has the focus", () -> {
            KeyboardFocusManager focus = KeyboardFocusManager.getCurrentKeyboardFocusManager();
            return focus.getFocusedWindow() instanceof JDialog && control.isInstance(focus.getFocusOwner());
        });
    }

    @Test
    void aLevelIsResizedDrawnNamedAndSavedByKeyboardAlone() {
        with(VK_CONTROL, VK_R);
        awaitFocusInDialog(JTextField.class);
        desk.tap(VK_5, VK_ENTER);
        awaitRow("poogo");
        desk.awaitFocus(editor.canvas());

        desk.tap(VK_G, VK_RIGHT);
        with(VK_SHIFT, VK_RIGHT, VK_RIGHT, VK_RIGHT);
        awaitRow("pgggg");
        with(VK_CONTROL, VK_Z, VK_2);
        awaitRow("poogo");
        with(VK_SHIFT, VK_TAB);
        desk.tap(VK_RIGHT, VK_ESCAPE);
        desk.awaitFocus(editor.canvas());
        desk.tap(VK_SPACE, VK_SPACE);
        awaitRow("poogh");

        with(VK_CONTROL, VK_L);
        desk.tap(VK_A, VK_1);
        EventThread.await(
                "the level is solved", () -> window.bench().finding().par().isPresent());
        assertThat(window.getTitle()).isEqualTo("*hall.txt – Gemcade level editor");
        with(VK_CONTROL, VK_S);
        EventThread.await("it is saved", () -> !window.bench().hasUnsavedWork());
        assertThat(path).hasContent("format: 1\ntitle: a1\npar: 1\npoogh");
    }

    @Test
    void winningATestPlayLeavesTheDraftAsItWas() {
        desk.tap(VK_F5);
        EventThread.await("the game shows", editor::isTesting);
        GamePanel game = EventThread.get(() -> editor.game().orElseThrow());
        desk.awaitFocus(game);
        desk.hold(VK_RIGHT);
        EventThread.await("the gem is collected", () -> game.getPhase() == Phase.OVER && game.getScore() == 1);
        desk.release(VK_RIGHT);
        desk.tap(VK_F5);
        desk.awaitFocus(editor.canvas());
        awaitRow("poog");
        assertThat(EventThread.get(() -> window.bench().draftEditor().canUndo()))
                .isFalse();
    }

    @Test
    void anotherLanguageKeepsTheWorkAndItsHistory() {
        desk.tap(VK_RIGHT, VK_SPACE);
        awaitRow("pxog");
        Editor german = EventThread.get(() -> {
            Wording.use(Locale.GERMAN);
            window.followLanguage();
            return (Editor) window.getContentPane();
        });
        desk.awaitFocus(german.canvas());
        assertThat(window.getTitle()).isEqualTo("*hall.txt – Gemcade-Leveleditor");
        with(VK_CONTROL, VK_Z);
        awaitRow("poog");
        EventThread.await(
                "the verdict is German", () -> window.bench().finding().detail().startsWith("Der Löser"));
    }

    @Test
    void closingAsksAndEnterPressesTheButtonWithTheFocus() {
        desk.tap(VK_RIGHT, VK_SPACE);
        awaitRow("pxog");
        with(VK_CONTROL, VK_W);
        awaitFocusInDialog(JButton.class);
        desk.tap(VK_ESCAPE);
        desk.awaitFocus(editor.canvas());
        with(VK_CONTROL, VK_W);
        awaitFocusInDialog(JButton.class);
        desk.tap(VK_TAB, VK_ENTER);
        EventThread.await("the window is closed", () -> !window.isDisplayable());
        assertThat(path).hasContent("poog");
        assertThat(home.resolve("drafts")).isEmptyDirectory();
    }
}
