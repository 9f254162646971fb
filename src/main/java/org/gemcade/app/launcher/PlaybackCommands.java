package org.gemcade.app.launcher;

import static org.gemcade.app.text.Wording.say;

import java.awt.event.ActionEvent;
import javax.swing.Action;
import org.gemcade.GamePanel;
import org.gemcade.app.controls.GameSwitch;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.Glyph;

/** Play, pause and restart, for buttons and menus alike. */
final class PlaybackCommands {
    private final GamePanel panel;
    private final GameSwitch games;
    private final Command pause;
    private final Command restart;

    /** The panel's own action is enabled while the game runs, also where only an open menu has paused it. */
    private final Action stop;

    PlaybackCommands(LauncherServices services) {
        panel = services.panel();
        games = services.games();
        stop = panel.getActionMap().get("escape");
        pause = services.widgets().entry("", this::toggle).shortcut("menu P");
        restart = services.widgets()
                .command("launcher.restart", this::startOver)
                .glyph(Glyph.RESTART)
                .shortcut("menu R");
        panel.addPropertyChangeListener("phase", event -> follow());
        panel.addPropertyChangeListener("game", event -> follow());
        stop.addPropertyChangeListener(event -> follow());
        games.onWait(this::follow);
        services.widgets().worded(this::follow);
    }

    Command pause() {
        return pause;
    }

    Command restart() {
        return restart;
    }

    private void toggle() {
        if (stop.isEnabled()) {
            stop.actionPerformed(new ActionEvent(this, ActionEvent.ACTION_PERFORMED, "escape"));
        } else {
            panel.start();
        }
    }

    /** In a round this is the restart key, by which Descent loses only a life. Either way the clock waits for the first key. */
    private void startOver() {
        Action key = panel.getActionMap().get("restart");
        if (key.isEnabled()) {
            games.clear();
            key.actionPerformed(new ActionEvent(this, ActionEvent.ACTION_PERFORMED, "restart"));
        } else {
            games.play(panel.getGame());
        }
    }

    private void follow() {
        if (stop.isEnabled()) {
            pause.glyph(Glyph.PAUSE).named(say("launcher.pause"));
        } else {
            pause.glyph(Glyph.PLAY).named(say(panel.isPaused() ? "launcher.resume" : "launcher.play"));
        }
        boolean possible = !panel.getGame().isLive() && !games.isWaiting();
        pause.setEnabled(possible);
        restart.setEnabled(possible);
    }
}
