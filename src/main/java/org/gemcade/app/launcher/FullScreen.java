package org.gemcade.app.launcher;

import static org.gemcade.app.text.Wording.say;

import java.awt.Dimension;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.KeyStroke;
import org.gemcade.app.controls.SidebarWidgets;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.Glyph;
import org.gemcade.app.ui.NoticeBar;
import org.gemcade.engine.Phase;

/** Gives the whole screen to the board, and takes it back. The window stays the same, so its round and focus do too. */
final class FullScreen {
    private static final String NEWS = "launcher.fullScreen.news";

    private final JFrame window;
    private final Launcher launcher;
    private final Command command;
    private final JButton wayBack;

    /** Runs while the window still has its own size. */
    private final Runnable entering;

    private boolean on;

    FullScreen(JFrame window, Launcher launcher, Runnable entering) {
        this.window = window;
        this.launcher = launcher;
        this.entering = entering;
        SidebarWidgets widgets = launcher.services().widgets();
        command = widgets.command("launcher.fullScreen", () -> set(!on)).shortcut("F11");
        command.putValue(Action.SELECTED_KEY, false);
        Command leave =
                widgets.command("launcher.fullScreen.leave", () -> set(false)).glyph(Glyph.SHRINK);
        wayBack = leave.button();
        wayBack.setVisible(false);
        launcher.stage().addToCorner(wayBack);
        leave.setEnabled(false);
        // The game takes Escape first for as long as it has something to pause.
        launcher.registerKeyboardAction(leave, KeyStroke.getKeyStroke("ESCAPE"), JComponent.WHEN_IN_FOCUSED_WINDOW);
        launcher.services().panel().addPropertyChangeListener("phase", event -> dropNews());
    }

    /** Returns the command that switches it on and off. */
    Command command() {
        return command;
    }

    boolean isOn() {
        return on;
    }

    /** Hides the window's menus in full screen. They keep their place, with no height, or their shortcuts would stop. */
    void fitMenus() {
        window.getJMenuBar().setPreferredSize(on ? new Dimension() : null);
        window.getRootPane().revalidate();
    }

    void set(boolean wanted) {
        if (wanted == on) {
            return;
        }
        if (wanted) {
            entering.run();
        }
        on = wanted;
        command.putValue(Action.SELECTED_KEY, on);
        wayBack.getAction().setEnabled(on);
        wayBack.setVisible(on);
        launcher.setSidebarVisible(!on);
        fitMenus();
        window.getGraphicsConfiguration().getDevice().setFullScreenWindow(on ? window : null);
        dropNews();
        // During play the button is out of sight.
        NoticeBar notices = launcher.services().notices();
        if (on
                && launcher.services().panel().getPhase() == Phase.PLAYING
                && notices.text().isEmpty()) {
            notices.inform(say(NEWS));
        }
    }

    private void dropNews() {
        NoticeBar notices = launcher.services().notices();
        if (notices.text().equals(say(NEWS))) {
            notices.clear();
        }
    }
}
