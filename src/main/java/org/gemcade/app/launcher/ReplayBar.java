package org.gemcade.app.launcher;

import static org.gemcade.app.text.Wording.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.List;
import java.util.Optional;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.gemcade.GamePanel;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.ui.Choice;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.Glyph;
import org.gemcade.engine.Replay;

/** The strip of pause, step and speed that shows during a replay, and the commands that open and save replays. */
final class ReplayBar extends JPanel {
    private static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0, 8.0);

    private final LauncherServices services;
    private final Choice<Double> speed;
    private final Command open;
    private final Command save;
    private final Command watch;
    private final Command step;
    private final Command slower;
    private final Command faster;

    /** The round that was last finished or watched. */
    private Optional<Replay> latest = Optional.empty();

    ReplayBar(LauncherServices services, Command pause) {
        super(new MigLayout("insets 3, gap 0, novisualpadding", "[][][]4[]push[][]"));
        this.services = services;
        GamePanel panel = services.panel();
        speed = services.widgets().choice(SPEEDS, ReplayBar::speedName, panel::setReplaySpeed);
        speed.setValue(1.0);
        services.widgets().name(speed, "launcher.replay.speed");
        open = services.widgets().command("launcher.replay.open", this::open);
        save = services.widgets()
                .command("launcher.replay.save", this::save)
                .glyph(Glyph.SAVE)
                .shortcut("menu shift S");
        watch = services.widgets()
                .command("launcher.replay.watch", this::watch)
                .glyph(Glyph.RESTART)
                .shortcut("menu shift R");
        step = services.widgets()
                .command("launcher.replay.step", panel::stepReplay)
                .glyph(Glyph.STEP)
                .shortcut("menu RIGHT");
        slower = services.widgets()
                .command("launcher.replay.slower", () -> changeSpeed(-1))
                .shortcut("menu DOWN");
        faster = services.widgets()
                .command("launcher.replay.faster", () -> changeSpeed(1))
                .shortcut("menu UP");

        putClientProperty(FlatClientProperties.STYLE_CLASS, "card");
        services.widgets().name(this, "launcher.replay");
        add(watch.iconButton());
        add(pause.iconButton());
        add(step.iconButton());
        add(speed, "wmin 0");
        add(save.iconButton());
        add(services.widgets()
                .command("launcher.replay.leave", () -> services.games().play(panel.getGame()))
                .glyph(Glyph.CLOSE)
                .iconButton());

        services.games().onReplay(replay -> {
            if (!latest.equals(Optional.of(replay))) {
                speed.setSelectedItem(1.0);
            }
            latest = Optional.of(replay);
            follow();
        });
        panel.addPropertyChangeListener("watching", event -> follow());
        panel.addPropertyChangeListener("game", event -> follow());
        follow();
    }

    List<Command> fileCommands() {
        return List.of(open, save);
    }

    List<Command> playbackCommands() {
        return List.of(watch, step, slower, faster);
    }

    private void follow() {
        boolean watching = services.panel().isWatching();
        setVisible(watching);
        List.of(step, slower, faster).forEach(command -> command.setEnabled(watching));
        save.setEnabled(latest.isPresent());
        watch.setEnabled(latest.filter(replay ->
                        replay.gameId().equals(services.panel().getGame().id()))
                .isPresent());
    }

    private void open() {
        services.files()
                .dialogs()
                .open(say("launcher.replay.open.title"), LaunchTarget.REPLAY_EXTENSION)
                .ifPresent(services.files()::open);
    }

    private void save() {
        latest.ifPresent(replay -> services.files()
                .save(
                        say("launcher.replay.save.title"),
                        replay.gameId() + "." + LaunchTarget.REPLAY_EXTENSION,
                        replay::write));
    }

    private void watch() {
        if (latest.isPresent() && services.games().mayLeaveLevel("launcher.ask.watch")) {
            services.games().watch(services.panel().getGame(), latest.get());
        }
    }

    private void changeSpeed(int steps) {
        speed.setSelectedIndex(Math.max(0, Math.min(SPEEDS.size() - 1, speed.getSelectedIndex() + steps)));
    }

    private static String speedName(double speed) {
        // Not by BigDecimal, whose class is slow to initialise on Java 25, while the window waits.
        String number = speed < 1 ? String.valueOf(speed) : String.valueOf((int) speed);
        return number.replace(".", say("ui.decimalMark")) + "×";
    }
}
