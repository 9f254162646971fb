package org.gemcade.app.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gemcade.app.text.Wording.say;
import static org.gemcade.testing.EventThread.await;
import static org.gemcade.testing.EventThread.get;
import static org.gemcade.testing.EventThread.run;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Window;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.CellRendererPane;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JRootPane;
import javax.swing.JTextField;
import javax.swing.JViewport;
import javax.swing.LookAndFeel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import org.gemcade.app.catalog.Catalog;
import org.gemcade.app.store.AsyncStore;
import org.gemcade.app.store.DataFolder;
import org.gemcade.app.text.Language;
import org.gemcade.app.text.RestoredLanguage;
import org.gemcade.app.ui.AppTheme;
import org.gemcade.app.ui.MarkedName;
import org.gemcade.engine.Game;
import org.gemcade.engine.Option;
import org.gemcade.engine.Setup;
import org.gemcade.games.Games;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.Levels;
import org.gemcade.games.gems.level.Level;
import org.gemcade.testing.RealDisplay;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The smallest screen is 1920x1080 at 200%. One of 1024x600 has more room both ways. */
@Tag("window")
@ExtendWith(RestoredLanguage.class)
class SmallScreenTest {
    private static final Dimension SCREEN_LESS_TITLE = new Dimension(960, 510);

    @RegisterExtension
    final RealDisplay desk = new RealDisplay();

    private final LookAndFeel before = UIManager.getLookAndFeel();
    private LauncherWindow window;

    private void open(Language language) {
        Path data = DataFolder.locate().resolve(UUID.randomUUID().toString());
        run(() -> {
            AppTheme.DARK.apply();
            language.apply();
            window = new LauncherWindow(Catalog.standard(), LaunchTarget.of(new GemGame()), new AsyncStore(data));
        });
    }

    @AfterEach
    void close() {
        get(() -> {
            window.dispose();
            UIManager.setLookAndFeel(before);
            return null;
        });
    }

    @ParameterizedTest
    @EnumSource(names = "SYSTEM", mode = EnumSource.Mode.EXCLUDE)
    void everyControlOfEveryGameShowsWholeWithoutScrolling(Language language) {
        open(language);
        List<String> cut = new ArrayList<>();

        run(() -> {
            Launcher launcher = window.launcher();
            for (Game game : launcher.catalog().games()) {
                launcher.choose(game);
                for (Game mode : modesOf(game)) {
                    launcher.controls().follow(mode);
                    cut.addAll(cutOff());
                }
            }
            launcher.choose(new GemGame());
            launcher.services().panel().start();
            cut.addAll(cutOff());
            launcher.services().panel().setPaused(true);
            cut.addAll(cutOff());
            GemGame easy = new GemGame(Level.parse("pg"));
            launcher.services()
                    .games()
                    .watch(easy, Levels.check(easy.level()).proof().orElseThrow());
            cut.addAll(cutOff());
        });

        assertThat(cut.stream().distinct()).isEmpty();
    }

    @Test
    void anotherGamesControlsShowFromTheirTop() {
        open(Language.ENGLISH);

        run(() -> {
            Launcher launcher = window.launcher();
            JRootPane root = window.getRootPane();
            root.setSize(SCREEN_LESS_TITLE.width, SCREEN_LESS_TITLE.height / 2);
            root.validate();
            JViewport port = (JViewport) SwingUtilities.getAncestorOfClass(
                    JViewport.class, launcher.controls().component());
            port.setViewPosition(new Point(0, port.getView().getHeight() - port.getHeight()));
            assertThat(port.getViewPosition().y).isPositive();

            launcher.choose(Games.parse("connect4"));
            root.validate();

            assertThat(port.getViewPosition().y).isZero();
        });
    }

    /** Returns a game with each value that each of its lists offers. */
    private static List<Game> modesOf(Game game) {
        Setup setup = game.currentSetup();
        List<Game> modes = new ArrayList<>();
        for (Option option : setup.options()) {
            for (String value : option.presets()) {
                try {
                    modes.add(game.withSetup(setup.with(option, value)));
                } catch (IllegalArgumentException doesNotGoWithTheOthers) {
                    // The launcher does not offer it so.
                }
            }
        }
        return modes;
    }

    private List<String> cutOff() {
        JRootPane root = window.getRootPane();
        root.setSize(SCREEN_LESS_TITLE);
        root.validate();
        // Text that wraps knows its height only once it has its width.
        root.validate();
        return cutOff(root);
    }

    private static List<String> cutOff(JRootPane root) {
        return User.within(root)
                .filter(part -> part instanceof AbstractButton
                        || part instanceof JLabel
                        || part instanceof JComboBox
                        || part instanceof JTextField)
                .map(JComponent.class::cast)
                .filter(part -> root.isAncestorOf(part)
                        && !(part.getParent() instanceof JComboBox || part.getParent() instanceof CellRendererPane))
                .filter(part ->
                        !part.getVisibleRect().getSize().equals(part.getSize()) || part.getWidth() < widthFor(part))
                .map(part -> part.getAccessibleContext().getAccessibleName() + ": " + part.getWidth() + " of "
                        + widthFor(part))
                .toList();
    }

    /** A button's words are cut when it is narrower than it would like to be. */
    private static int widthFor(JComponent part) {
        return part instanceof JTextField ? part.getMinimumSize().width : part.getPreferredSize().width;
    }

    @ParameterizedTest
    @EnumSource(names = "SYSTEM", mode = EnumSource.Mode.EXCLUDE)
    void theMenusAndTheDialogsFit(Language language) {
        open(language);
        desk.open(window);
        User user = new User(window);
        for (Component part : get(() -> User.within(window.getJMenuBar()).toList())) {
            if (part instanceof JMenu menu) {
                assertFits(get(menu.getPopupMenu()::getPreferredSize));
            }
        }

        JMenuItem keys =
                user.find(JMenuItem.class, MarkedName.of(say("launcher.keys")).text());
        SwingUtilities.invokeLater(keys::doClick);
        await("the dialog", () -> Stream.of(window.getOwnedWindows()).anyMatch(Window::isFocused));
        JRootPane dialog = ((JDialog) window.getOwnedWindows()[0]).getRootPane();

        assertFits(get(dialog::getSize));
        assertThat(get(() -> cutOff(dialog))).isEmpty();
    }

    private static void assertFits(Dimension size) {
        assertThat(size.width).isLessThanOrEqualTo(SCREEN_LESS_TITLE.width);
        assertThat(size.height).isLessThanOrEqualTo(SCREEN_LESS_TITLE.height);
    }
}
