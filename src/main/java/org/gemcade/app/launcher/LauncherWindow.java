package org.gemcade.app.launcher;

import java.awt.Dimension;
import java.io.IOException;
import javax.swing.SwingUtilities;
import org.gemcade.app.catalog.Catalog;
import org.gemcade.app.controls.Host;
import org.gemcade.app.settings.Settings;
import org.gemcade.app.store.DataFolder;
import org.gemcade.app.store.Keeper;
import org.gemcade.app.ui.AppWindow;
import org.gemcade.app.ui.Display;
import org.gemcade.app.ui.Question;

/** The launcher's window: title, menus, dropped files and the question before it closes. */
public final class LauncherWindow extends AppWindow {
    private static final Dimension PREFERRED_SIZE = new Dimension(1120, 740);
    private static final Dimension MINIMUM_SIZE = new Dimension(640, 420);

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
        arrange(MINIMUM_SIZE, PREFERRED_SIZE);
        memory.restore(this);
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
        setJMenuBar(new LauncherMenus(launcher, memory, this::closeRequested));
        getRootPane().revalidate();
    }

    @Override
    protected void closeRequested() {
        if (launcher.mayDropRound("Quit")) {
            launcher.host().errands().cancel();
            memory.keep(this);
            dispose();
        }
    }
}
