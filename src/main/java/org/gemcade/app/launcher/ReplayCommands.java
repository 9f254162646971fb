package org.gemcade.app.launcher;

import static org.gemcade.app.text.Wording.say;

import java.util.List;
import java.util.Optional;
import org.gemcade.GamePanel;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.Glyph;
import org.gemcade.engine.Replay;

/** The commands that open, save and steer replays. */
final class ReplayCommands {
    static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0, 8.0);

    private final LauncherServices services;
    private final Command open;
    private final Command save;
    private final Command watch;
    private final Command step;
    private final Command slower;
    private final Command faster;

    /** The round that was last finished or watched. */
    private Optional<Replay> latest = Optional.empty();

    ReplayCommands(LauncherServices services) {
        this.services = services;
        GamePanel panel = services.panel();
        open = services.widgets().command("launcher.replay.open", this::chooseFile);
        save = services.widgets()
                .command("launcher.replay.save", this::saveLatest)
                .glyph(Glyph.SAVE)
                .shortcut("menu shift S");
        watch = services.widgets()
                .command("launcher.replay.watch", this::watchLatest)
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

        services.games().onReplay(replay -> {
            if (!latest.equals(Optional.of(replay))) {
                panel.setReplaySpeed(1);
            }
            latest = Optional.of(replay);
            follow();
        });
        panel.addPropertyChangeListener("watching", event -> follow());
        panel.addPropertyChangeListener("game", event -> follow());
        follow();
    }

    Command watch() {
        return watch;
    }

    Command step() {
        return step;
    }

    Command save() {
        return save;
    }

    List<Command> fileCommands() {
        return List.of(open, save);
    }

    List<Command> playbackCommands() {
        return List.of(watch, step, slower, faster);
    }

    private void follow() {
        boolean watching = services.panel().isWatching();
        List.of(step, slower, faster).forEach(command -> command.setEnabled(watching));
        save.setEnabled(latest.isPresent());
        watch.setEnabled(latest.filter(replay ->
                        replay.gameId().equals(services.panel().getGame().id()))
                .isPresent());
    }

    private void chooseFile() {
        services.files()
                .dialogs()
                .open(say("launcher.replay.open.title"), LaunchTarget.REPLAY_EXTENSION)
                .ifPresent(services.files()::open);
    }

    private void saveLatest() {
        latest.ifPresent(replay -> services.files()
                .save(
                        say("launcher.replay.save.title"),
                        replay.gameId() + "." + LaunchTarget.REPLAY_EXTENSION,
                        replay::write));
    }

    private void watchLatest() {
        if (latest.isPresent() && services.games().mayLeaveLevel("launcher.ask.watch")) {
            services.games().watch(services.panel().getGame(), latest.get());
        }
    }

    private void changeSpeed(int steps) {
        int place = SPEEDS.indexOf(services.panel().getReplaySpeed()) + steps;
        services.panel().setReplaySpeed(SPEEDS.get(Math.max(0, Math.min(SPEEDS.size() - 1, place))));
    }
}
