package org.gemcade.app.launcher;

import static org.gemcade.app.text.Wording.say;

import java.util.ArrayList;
import java.util.List;
import javax.swing.Box;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.controls.Words;
import org.gemcade.app.settings.SettingsMenu;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.Labels;
import org.gemcade.app.ui.Menus;
import org.gemcade.engine.Game;

/** The launcher's menu bar, for the game and the language that are chosen. */
final class LauncherMenus extends JMenuBar {
    private static final int NUMBERED_GAMES = 9;

    private final Launcher launcher;
    private final LauncherServices services;

    private final LauncherStorage stored;

    LauncherMenus(Launcher launcher, LauncherStorage stored, Command fullScreen, Runnable quit) {
        this.stored = stored;
        this.launcher = launcher;
        services = launcher.services();
        add(file(quit));
        add(game(fullScreen));
        launcher.controls().menus().forEach(this::add);
        SettingsMenu settings = stored.settingsMenu();
        add(settings);
        add(help());
        add(Box.createHorizontalGlue());
        add(settings.muteSign());
    }

    private JMenu file(Runnable quit) {
        JMenu menu = Menus.of(say("launcher.menu.file"), services.files().openCommand());
        menu.add(stored.recentFilesMenu());
        launcher.controls().fileCommands().forEach(menu::add);
        Menus.addGroup(menu, launcher.replays().fileCommands());
        Menus.addGroup(menu, List.of(new Command(say("launcher.quit"), quit).shortcut("menu Q")));
        return menu;
    }

    private JMenu game(Command fullScreen) {
        JMenu menu = Menus.of(
                say("launcher.menu.game"),
                launcher.playback().pause(),
                launcher.playback().restart(),
                stored.continueCommand());
        Menus.addGroup(menu, launcher.replays().playbackCommands());
        Menus.addGroup(menu, List.of(stored.scoresCommand()));
        menu.add(new JCheckBoxMenuItem(fullScreen));
        List<Command> games = new ArrayList<>();
        for (Game game : launcher.catalog().games()) {
            Command choose = new Command(Labels.plain(Words.of(game).name()), () -> launcher.choose(game));
            games.add(games.size() < NUMBERED_GAMES ? choose.shortcut("menu " + (games.size() + 1)) : choose);
        }
        if (games.size() > 1) {
            Menus.addGroup(menu, games);
        }
        return menu;
    }

    private JMenu help() {
        String keys = say("launcher.help.keys.text");
        String about = say("launcher.help.about.text", Version.line());
        return Menus.of(
                say("launcher.menu.help"),
                services.widgets()
                        .entry(
                                say("launcher.help.keys"),
                                () -> services.notices().inform(keys))
                        .shortcut("F1"),
                services.widgets()
                        .entry(
                                say("launcher.help.about"),
                                () -> services.notices().inform(about)));
    }
}
