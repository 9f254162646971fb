package org.gemcade.app.launcher;

import static org.gemcade.app.text.Wording.say;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.gemcade.GamePanel;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.ui.Choice;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.Glyph;

/** The strip of pause, step and speed that shows during a replay. */
final class ReplayBar extends JPanel {
    ReplayBar(LauncherServices services, ReplayCommands replays, Command pause) {
        super(new MigLayout("insets 3, gap 0, novisualpadding", "[][][]4[]push[][]"));
        GamePanel panel = services.panel();
        Choice<Double> speed =
                services.widgets().choice(ReplayCommands.SPEEDS, ReplayBar::speedName, panel::setReplaySpeed);
        speed.setValue(panel.getReplaySpeed());
        panel.addPropertyChangeListener("replaySpeed", event -> speed.setValue(panel.getReplaySpeed()));
        services.widgets().name(speed, "launcher.replay.speed");

        putClientProperty(FlatClientProperties.STYLE_CLASS, "card");
        services.widgets().name(this, "launcher.replay");
        add(replays.watch().iconButton());
        add(pause.iconButton());
        add(replays.step().iconButton());
        add(speed, "wmin 0");
        add(replays.save().iconButton());
        add(services.widgets()
                .command("launcher.replay.leave", () -> services.games().play(panel.getGame()))
                .glyph(Glyph.CLOSE)
                .iconButton());
    }

    private static String speedName(double speed) {
        String number = speed < 1 ? String.valueOf(speed) : String.valueOf((int) speed);
        return number.replace(".", say("ui.decimalMark")) + "×";
    }
}
