package org.gemcade.app.launcher;

import java.awt.Dimension;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import javax.swing.SwingUtilities;
import org.gemcade.app.art.ArtCache;
import org.gemcade.app.catalog.Catalog;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.settings.Settings;
import org.gemcade.app.store.AsyncStore;
import org.gemcade.app.store.DataFolder;
import org.gemcade.app.ui.AppWindow;
import org.gemcade.app.ui.Display;
import org.gemcade.app.ui.Question;
import org.gemcade.engine.Progress;

/** The launcher's window: title, menus, dropped files and what is kept when it closes. */
public final class LauncherWindow extends AppWindow {
    private static final Dimension PREFERRED_SIZE = new Dimension(1120, 740);
    private static final Dimension MINIMUM_SIZE = new Dimension(640, 420);

    private final Launcher launcher;
    private final LauncherStorage stored;
    private final FullScreen fullScreen;

    LauncherWindow(Catalog catalog, LaunchTarget target, AsyncStore storage) {
        launcher = new Launcher(catalog, target, (question, proceed) -> Question.confirm(this, question, proceed));
        stored = new LauncherStorage(launcher, storage);
        LauncherServices services = launcher.services();
        target.source().ifPresent(services.files()::used);
        fullScreen = new FullScreen(this, launcher, () -> stored.keep(this));
        setContentPane(launcher);
        setTransferHandler(new FileDrop(services));
        services.widgets().worded(() -> {
            setTitle(launcher.title());
            installMenus();
        });
        // Later, when the controls have followed the change too.
        services.panel()
                .addPropertyChangeListener(
                        "game", event -> SwingUtilities.invokeLater(() -> setTitle(launcher.title())));
        launcher.addPropertyChangeListener(Launcher.CONTROLS, event -> installMenus());

        Settings settings = new Settings(storage);
        arrange(MINIMUM_SIZE, PREFERRED_SIZE, settings.windowSize());
        if (settings.isMaximised()) {
            setExtendedState(MAXIMIZED_BOTH);
        }
        services.widgets().focusGame();
        FirstPicture.prepare(this, services.panel());
    }

    /**
     * Opens a launcher. Call it from any thread.
     *
     * @throws IOException if there is no display, with a message fit to show
     */
    public static void open(LaunchTarget target) throws IOException {
        open(CompletableFuture.completedFuture(target));
    }

    /**
     * Opens a launcher on what is still being prepared.
     *
     * @throws IOException if there is no display, with a message fit to show
     */
    public static void open(CompletableFuture<LaunchTarget> coming) throws IOException {
        CompletableFuture<Catalog> catalog = coming.thenApplyAsync(ready -> Catalog.standard());
        AsyncStore storage = new AsyncStore(DataFolder.locate());
        // So that the window is built for the level where the player left off, and not for the first and then again.
        CompletableFuture<LaunchTarget> target = coming.thenCombineAsync(
                storage.fetch(store -> store.progress().read(), Progress.empty()), LaunchTarget::leftOff);
        ArtCache.SHARED.keepIn(DataFolder.locate(), Version.line());
        Display.open(() -> new Settings(storage).theme(), () -> {
            new Settings(storage).language().apply();
            LauncherWindow window = new LauncherWindow(catalog.join(), target.join(), storage);
            // With its stars and any offer to continue, so that nothing moves once it shows.
            storage.afterAnswers(() -> window.setVisible(true));
        });
    }

    Launcher launcher() {
        return launcher;
    }

    private void installMenus() {
        setJMenuBar(new LauncherMenus(launcher, stored, fullScreen.command(), this::closeRequested));
        fullScreen.fitMenus();
    }

    @Override
    protected void closeRequested() {
        if (stored.keepRound() || launcher.services().games().mayDropRound("launcher.ask.quit")) {
            launcher.services().jobs().cancel();
            if (!fullScreen.isOn()) {
                stored.keep(this);
            }
            dispose();
        }
    }
}
