package org.gemcade.app.connect4;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.ActionMap;
import javax.swing.JButton;
import javax.swing.JToggleButton;
import org.gemcade.app.controls.Form;
import org.gemcade.app.controls.GameControls;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.controls.OptionControls;
import org.gemcade.app.ui.Glyph;
import org.gemcade.engine.Game;

/** Connect Four's part of the control panel: its options, kept to what can be played, and undo and the analysis. */
public final class ConnectFourControls {
    private static final String CHOSEN = "selectedBackground: mix($Component.accentColor,$Panel.background,55%)";

    private ConnectFourControls() {}

    /** Returns new controls, set to a game. */
    public static GameControls of(LauncherServices services, Game game) {
        OptionControls options = new OptionControls(services, game, new Form(services.widgets()), "launcher.rules");
        ActionMap actions = services.panel().getActionMap();
        JButton undo = new JButton(actions.get("undo"));
        JToggleButton analysis = new JToggleButton(actions.get("hint"));
        // The actions' own icons do not follow the user's scale.
        undo.setIcon(null);
        analysis.setIcon(Glyph.BULB.icon());
        undo.setRequestFocusEnabled(false);
        analysis.setRequestFocusEnabled(false);
        analysis.putClientProperty(FlatClientProperties.STYLE, CHOSEN);
        options.component().heading("launcher.four.help").across(undo, analysis);
        options.reviewWith((current, wanted) -> {
            // The players have discs on the board for as long as they can take one back.
            boolean goOn = !undo.isEnabled() || services.games().agrees("launcher.ask.discs", "launcher.ask.newRound");
            return goOn ? BoardFit.of(current, wanted) : new OptionControls.Reviewed(current, "");
        });
        return options;
    }
}
