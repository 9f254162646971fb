package org.gemcade.app.connect4;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.ActionEvent;
import javax.swing.JButton;
import javax.swing.JToggleButton;
import org.gemcade.app.controls.Host;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.Glyph;
import org.gemcade.engine.Phase;
import org.gemcade.games.connect4.ConnectFourGame;
import org.gemcade.games.connect4.rules.ConnectFourRound;
import org.jspecify.annotations.Nullable;

/** The Undo and Analysis buttons, which follow the round on show. */
final class HelpButtons {
    private static final String CHOSEN = "selectedBackground: mix($Component.accentColor,$Panel.background,55%)";

    private final Host host;
    private final JButton undo;
    private final JToggleButton analysis;
    private @Nullable ConnectFourRound round;

    HelpButtons(Host host) {
        this.host = host;
        undo = tap("Undo", "undo").button();
        analysis = new JToggleButton(tap("Analysis", "hint").glyph(Glyph.BULB));
        analysis.setRequestFocusEnabled(false);
        analysis.putClientProperty(FlatClientProperties.STYLE, CHOSEN);
        host.panel().addPropertyChangeListener("phase", event -> update());
        host.panel().addPropertyChangeListener("watching", event -> update());
        update();
    }

    JButton undo() {
        return undo;
    }

    JToggleButton analysis() {
        return analysis;
    }

    /** Returns a game whose rounds the buttons follow. */
    ConnectFourGame follow(ConnectFourGame game) {
        return game.withOnlooker(shown -> {
            round = shown;
            update();
        });
    }

    /** Tells whether a new round would cost the players their discs. */
    boolean hasDiscsInPlay() {
        return isUnderWay() && round != null && !round.board().moves().isEmpty();
    }

    private boolean isUnderWay() {
        return isPlayable() && host.panel().getPhase() != Phase.READY;
    }

    private boolean isPlayable() {
        return !host.panel().isWatching() && host.panel().getPhase() != Phase.OVER;
    }

    private void update() {
        undo.setEnabled(isUnderWay() && round != null && round.canUndo());
        analysis.setEnabled(isPlayable());
        analysis.setSelected(round != null && round.isAnalysing());
    }

    /** Returns a command that taps one of the panel's keys. */
    private Command tap(String name, String action) {
        return host.command(name, () -> {
            host.panel().setPaused(false);
            host.panel()
                    .getActionMap()
                    .get(action)
                    .actionPerformed(new ActionEvent(this, ActionEvent.ACTION_PERFORMED, action));
        });
    }
}
