package org.gemcade.app.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gemcade.testing.EventThread.await;
import static org.gemcade.testing.EventThread.get;
import static org.gemcade.testing.EventThread.run;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JTextField;
import javax.swing.LookAndFeel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import org.gemcade.GamePanel;
import org.gemcade.app.catalog.Catalog;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.settings.Settings;
import org.gemcade.app.store.AsyncStore;
import org.gemcade.app.store.DataFolder;
import org.gemcade.app.text.Language;
import org.gemcade.app.text.RestoredLanguage;
import org.gemcade.app.ui.AppTheme;
import org.gemcade.app.ui.NoticeBar;
import org.gemcade.engine.Phase;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Level;
import org.gemcade.testing.RealDisplay;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@Tag("window")
@ExtendWith(RestoredLanguage.class)
class LauncherWindowTest {
    @RegisterExtension
    final RealDisplay desk = new RealDisplay();

    private final Path data = DataFolder.locate().resolve(UUID.randomUUID().toString());
    private LookAndFeel before;
    private LauncherWindow window;
    private GamePanel panel;
    private User user;

    @BeforeEach
    void open() {
        before = UIManager.getLookAndFeel();
        run(() -> {
            Language.ENGLISH.apply();
            AppTheme.DARK.apply();
            window = new LauncherWindow(
                    Catalog.standard(),
                    LaunchTarget.of(new GemGame(Level.parse("time: none\npgooog"))),
                    new AsyncStore(data));
        });
        desk.open(window);
        panel = window.launcher().services().panel();
        user = new User(window);
        await("the game has the keyboard", panel::isFocusOwner);
        desk.tap(KeyEvent.VK_RIGHT);
        await("the first key has moved the player", () -> panel.getScore() == 1);
    }

    @AfterEach
    void close() {
        get(() -> {
            window.dispose();
            UIManager.setLookAndFeel(before);
            return null;
        });
    }

    private void click(Component target) {
        await("the control shows", target::isShowing);
        desk.click(target);
    }

    private void awaitWithKeyboard(Phase phase) {
        await(
                "the game is " + phase + " and has the keyboard",
                () -> panel.getPhase() == phase && panel.isFocusOwner());
    }

    private JButton answer(Window owner, String name) {
        Supplier<Optional<Window>> dialog = () ->
                Stream.of(owner.getOwnedWindows()).filter(Window::isFocused).findFirst();
        await("a dialog is open", () -> dialog.get().isPresent());
        return new User(get(dialog::get).orElseThrow()).find(JButton.class, name);
    }

    @Test
    void oneClickPausesAndTheNextResumes() {
        JButton button = user.find(JButton.class, "Pause");

        click(button);
        awaitWithKeyboard(Phase.PAUSED);
        click(button);
        awaitWithKeyboard(Phase.PLAYING);
    }

    @Test
    void theMenusPausePausesAndItsNextUseResumes() {
        JMenu menu = user.find(JMenu.class, "Game");
        JMenuItem item = menu.getItem(0);

        click(menu);
        await("the menu has taken the focus", panel::isPaused);
        assertThat(get(item::getText)).isEqualTo("Pause");
        click(item);
        await("the item offers to resume", () -> item.getText().equals("Resume"));
        awaitWithKeyboard(Phase.PAUSED);

        click(menu);
        click(item);
        awaitWithKeyboard(Phase.PLAYING);
    }

    @Test
    void keysWorkAtOnceAfterAControl() {
        click(user.find(JTextField.class, "Share code"));
        await("the field has the focus", panel::isPaused);

        click(user.find(JButton.class, "Restart"));
        awaitWithKeyboard(Phase.READY);
        desk.tap(KeyEvent.VK_RIGHT);

        await("the key has moved the player", () -> panel.getScore() == 1);
    }

    @Test
    void aCopiedShareCodePastesBackToItsLevel() {
        LauncherServices services = window.launcher().services();
        user.click("Daily level");
        await("the level is made", () -> !services.jobs().isBusy());
        Map<String, String> daily = get(panel::getGame).options();

        user.click("Copy level");
        user.click("Built-in campaign");
        assertThat(get(panel::getGame).options()).isNotEqualTo(daily);
        user.click("Paste level");

        await("the level is back", () -> panel.getGame().options().equals(daily));
    }

    private void awaitFullScreen(boolean full) {
        await(
                "the board " + (full ? "fills" : "shares") + " the screen",
                () -> full
                        == panel.getSize()
                                .equals(window.getGraphicsConfiguration()
                                        .getBounds()
                                        .getSize()));
    }

    @Test
    void fullScreenComesAndGoesWithoutAPause() {
        List<Object> phases = new CopyOnWriteArrayList<>();
        run(() -> panel.addPropertyChangeListener("phase", event -> phases.add(event.getNewValue())));
        Dimension windowed = get(panel::getSize);

        desk.tap(KeyEvent.VK_F11);
        awaitFullScreen(true);
        assertThat(get(window.launcher().services().notices()::text)).contains("F11");
        desk.tap(KeyEvent.VK_F11);
        await("the window is as it was", () -> panel.getSize().equals(windowed));

        awaitWithKeyboard(Phase.PLAYING);
        assertThat(phases).isEmpty();
    }

    @Test
    void inFullScreenEscapePausesFirstAndThenLeaves() {
        desk.tap(KeyEvent.VK_F11);
        awaitFullScreen(true);

        desk.tap(KeyEvent.VK_ESCAPE);
        awaitWithKeyboard(Phase.PAUSED);
        JButton wayBack = user.find(JButton.class, "Leave full screen (F11)");
        await(
                "the button is clear of the status bar",
                () -> SwingUtilities.convertPoint(wayBack, 0, 0, panel).y > panel.getHeight() / 2);
        assertThat(get(wayBack::isShowing)).isTrue();
        desk.tap(KeyEvent.VK_ESCAPE);

        awaitFullScreen(false);
        awaitWithKeyboard(Phase.PAUSED);
    }

    @Test
    void closingInFullScreenKeepsTheWindowsOwnSize() {
        Dimension windowed = get(window::getSize);
        desk.tap(KeyEvent.VK_F11);
        awaitFullScreen(true);

        SwingUtilities.invokeLater(window::closeRequested);
        await("the window is gone", () -> !window.isDisplayable());

        assertThat(new Settings(new AsyncStore(data)).windowSize()).contains(windowed);
    }

    @Test
    void aNoticeLiesOverTheBoardWithoutShrinkingIt() {
        Dimension whole = get(panel::getSize);
        NoticeBar notices = window.launcher().services().notices();

        run(() -> {
            notices.warn("A long story. ".repeat(20));
            window.validate();
        });

        assertThat(get(() -> panel.getSize())).isEqualTo(whole);
        await(
                "all of it shows",
                () -> notices.getHeight() == notices.getPreferredSize().height
                        && notices.getVisibleRect().getSize().equals(notices.getSize()));
    }

    @Test
    void closingInMidRoundKeepsItAndAsksNothing() {
        SwingUtilities.invokeLater(() -> window.dispatchEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSING)));

        await("the window is gone", () -> !window.isDisplayable());
        assertThat(data.resolve("rounds")).isDirectoryContaining("glob:**.properties");
    }

    @Test
    void closingAsksIfTheRoundCannotBeKept() throws IOException {
        Files.writeString(Files.createDirectories(data).resolve("rounds"), "in the folder's way");
        Runnable closing = () -> window.dispatchEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSING));

        SwingUtilities.invokeLater(closing);
        click(answer(window, "Cancel"));
        awaitWithKeyboard(Phase.PAUSED);

        SwingUtilities.invokeLater(closing);
        click(answer(window, "Quit"));
        await("the window is gone", () -> !window.isDisplayable());
    }

    @Test
    void savingAsksBeforeItReplacesAFileAndWritesTheLevelAsPlayed(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("level.txt"), "old");
        run(() -> window.launcher().services().files().dialogs().setFolder(folder));
        user.pick("Lives", 5);

        click(user.find(JMenu.class, "File"));
        click(user.find(JMenuItem.class, "Save level…"));
        JButton save = answer(window, "Save");
        click(save);
        JButton replace = answer(SwingUtilities.getWindowAncestor(save), "Replace");
        assertThat(file).hasContent("old");
        click(replace);

        await("it is saved", () -> window.launcher().services().notices().text().startsWith("Saved"));
        assertThat(Level.read(file)).isEqualTo(Level.parse("time: none\nlives: 5\npgooog"));
    }
}
