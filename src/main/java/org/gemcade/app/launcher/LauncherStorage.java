package org.gemcade.app.launcher;

import java.awt.Frame;
import javax.swing.Action;
import javax.swing.JMenu;
import org.gemcade.GamePanel;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.scores.HighScores;
import org.gemcade.app.settings.RecentFilesMenu;
import org.gemcade.app.settings.Settings;
import org.gemcade.app.settings.SettingsMenu;
import org.gemcade.app.store.AsyncStore;
import org.gemcade.engine.Progress;

/** Joins a launcher to the data folder: its settings, window size, recent files, high scores, progress and unfinished round. */
final class LauncherStorage {
    private final LauncherServices services;
    private final Settings settings;
    private final HighScores scores;
    private final SettingsMenu settingsMenu;
    private final UnfinishedRound round;

    LauncherStorage(Launcher launcher, AsyncStore storage) {
        services = launcher.services();
        settings = new Settings(storage);
        storage.onNotice(notice -> services.notices().warn((services.notices().text() + " " + notice).strip()));
        settingsMenu = new SettingsMenu(services, settings);
        scores = new HighScores(services, storage, settings);
        launcher.stage().addOffer(scores.nameBar());
        storage.ask(store -> store.progress().read(), stored -> keepProgress(launcher, storage, stored));
        round = new UnfinishedRound(launcher, storage);
        launcher.stage().addOffer(round.bar());
        settings.folder().ifPresent(services.files().dialogs()::setFolder);
        services.files().onUse(file -> {
            if (!storage.holds(file)) {
                settings.addRecentFile(file);
                settings.setFolder(services.files().dialogs().folder());
            }
        });
    }

    private static void keepProgress(Launcher launcher, AsyncStore storage, Progress stored) {
        GamePanel panel = launcher.services().panel();
        launcher.restore(stored);
        Runnable save = () -> {
            Progress now = panel.getProgress();
            storage.run(store -> store.progress().add(now));
        };
        if (!panel.getProgress().equals(stored)) {
            save.run();
        }
        panel.addPropertyChangeListener("progress", event -> save.run());
    }

    SettingsMenu settingsMenu() {
        return settingsMenu;
    }

    JMenu recentFilesMenu() {
        return new RecentFilesMenu(services, settings);
    }

    Action scoresCommand() {
        return scores.command();
    }

    Action continueCommand() {
        return round.bar().command();
    }

    /** Stores the round in progress, and tells whether there was one and it is now safe. */
    boolean keepRound() {
        return round.keep();
    }

    void keep(Frame window) {
        boolean maximised = (window.getExtendedState() & Frame.MAXIMIZED_BOTH) == Frame.MAXIMIZED_BOTH;
        settings.setMaximised(maximised);
        if (!maximised) {
            settings.setWindowSize(window.getSize());
        }
    }
}
