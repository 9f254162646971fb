package org.gemcade.app.launcher;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.util.stream.IntStream;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.gemcade.app.catalog.Catalog;
import org.gemcade.app.controls.Host;
import org.gemcade.app.settings.Settings;
import org.gemcade.app.store.DataFolder;
import org.gemcade.app.store.Keeper;
import org.gemcade.app.ui.Display;
import org.gemcade.app.ui.Question;
import org.gemcade.app.ui.SvgIcon;
import org.gemcade.engine.draw.Sprite;

/** The launcher's window: title, icon, menus, dropped files and the question before it closes. */
public final class LauncherWindow extends JFrame {
    private static final Dimension PREFERRED_SIZE = new Dimension(1120, 740);
    private static final Dimension MINIMUM_SIZE = new Dimension(640, 420);
    private static final Sprite ICON = Sprite.resource(LauncherWindow.class, "/org/gemcade/app/icon.svg");

    private final Launcher launcher;

    private final Memory memory;

    LauncherWindow(Catalog catalog, Opening opening, Keeper keeper) {
        launcher = new Launcher(catalog, opening, (question, proceed) -> Question.confirm(this, question, proceed));
        memory = new Memory(launcher, keeper);
        Host host = launcher.host();
        opening.source().ifPresent(host::used);
        setContentPane(launcher);
        setTransferHandler(new FileDrop(host));
        setTitle(launcher.title());
        installMenus();
        // Later, when the controls have followed the change too.
        host.panel()
                .addPropertyChangeListener(
                        "game", event -> SwingUtilities.invokeLater(() -> setTitle(launcher.title())));
        launcher.addPropertyChangeListener(Launcher.CONTROLS, event -> installMenus());
        setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
        addWindowListener(new WindowAdapter() {
            @Override
            public void windowOpened(WindowEvent event) {
                SvgIcon icon = new SvgIcon(ICON, 0);
                setIconImages(
                        IntStream.of(16, 32, 64, 128).mapToObj(icon::image).toList());
            }

            @Override
            public void windowClosing(WindowEvent event) {
                quit();
            }
        });
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        addNotify();
        setMinimumSize(fit(MINIMUM_SIZE, screen));
        memory.restore(this, fit(PREFERRED_SIZE, screen), screen);
        host.focusGame();
    }

    /**
     * Opens a launcher. Call it from any thread.
     *
     * @throws IOException if there is no display, with a message fit to show
     */
    public static void open(Opening opening) throws IOException {
        Keeper keeper = new Keeper(DataFolder.locate());
        Display.open(
                () -> new Settings(keeper).theme(),
                () -> new LauncherWindow(Catalog.standard(), opening, keeper).setVisible(true));
    }

    Launcher launcher() {
        return launcher;
    }

    private void installMenus() {
        setJMenuBar(new LauncherMenus(launcher, memory, this::quit));
        getRootPane().revalidate();
    }

    private void quit() {
        if (launcher.mayDropRound("Quit")) {
            launcher.host().errands().cancel();
            memory.keep(this);
            dispose();
        }
    }

    private static Dimension fit(Dimension size, Rectangle screen) {
        Dimension scaled = UIScale.scale(size);
        return new Dimension(Math.min(scaled.width, screen.width), Math.min(scaled.height, screen.height));
    }
}
