package org.gemcade.app.controls;

import java.nio.file.Path;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.gemcade.GamePanel;
import org.gemcade.app.ui.BackgroundJobs;
import org.gemcade.app.ui.FileDialogs;
import org.gemcade.app.ui.NoticeBar;

/**
 * What the launcher offers to a game's controls.
 *
 * @param panel to read and to listen to
 * @param jobs the runner for slow work, which a change of game cancels
 */
public record LauncherServices(
        GamePanel panel,
        NoticeBar notices,
        BackgroundJobs jobs,
        GameSwitch games,
        FileActions files,
        SidebarWidgets widgets) {
    /**
     * Creates the services around a panel, with the launcher's way of opening a file or folder.
     *
     * @param confirm puts a question, with the word for going ahead, and tells whether the user agreed
     */
    public static LauncherServices around(GamePanel panel, Consumer<Path> opener, BiPredicate<String, String> confirm) {
        NoticeBar notices = new NoticeBar();
        BackgroundJobs jobs = new BackgroundJobs(notices);
        SidebarWidgets widgets = new SidebarWidgets(panel);
        return new LauncherServices(
                panel,
                notices,
                jobs,
                new GameSwitch(panel, notices, jobs, confirm),
                new FileActions(new FileDialogs(panel), notices, widgets, opener),
                widgets);
    }
}
