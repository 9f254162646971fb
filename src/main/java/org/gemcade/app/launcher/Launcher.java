package org.gemcade.app.launcher;

import static org.gemcade.app.text.Wording.say;

import java.awt.BorderLayout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import javax.swing.JPanel;
import org.gemcade.GamePanel;
import org.gemcade.app.catalog.Catalog;
import org.gemcade.app.controls.GameControls;
import org.gemcade.app.controls.GameSwitch;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.text.Wording;
import org.gemcade.engine.Game;
import org.gemcade.engine.Phase;
import org.gemcade.engine.Progress;
import org.gemcade.engine.Replay;
import org.gemcade.engine.ReplayCheck;
import org.gemcade.engine.SavedRound;
import org.gemcade.engine.io.Plain;
import org.gemcade.engine.io.TextFiles;

/** All that is in the launcher's window, and the switching between games and files. It needs no display. */
final class Launcher extends JPanel {
    /** The property that fires when another game's controls are shown. */
    static final String CONTROLS = "controls";

    private final Catalog catalog;
    private final Map<String, GameControls> controlsById = new HashMap<>();
    private final GamePanel panel;
    private final LauncherServices services;
    private final PlaybackCommands playback;
    private final ReplayCommands replays;
    private final GameChooser chooser;
    private final Stage stage;
    private final Sidebar sidebar;
    private GameControls controls;

    /** The campaign that is to open where the player left off, once that has been read. */
    private Optional<Game> continuing;

    /** {@code confirm} puts a question, with the word for going ahead, and tells whether the user agreed. */
    Launcher(Catalog catalog, LaunchTarget target, BiPredicate<String, String> confirm) {
        super(new BorderLayout());
        this.catalog = catalog;
        panel = new GamePanel(target.game());
        panel.setLocale(Wording.locale());
        services = LauncherServices.around(panel, this::open, confirm);
        playback = new PlaybackCommands(services);
        replays = new ReplayCommands(services);
        chooser = new GameChooser(catalog, services.widgets(), this::choose);
        sidebar = new Sidebar(services, chooser, playback, replays);
        stage = new Stage(panel, services.notices());
        add(stage, BorderLayout.CENTER);
        add(sidebar, BorderLayout.EAST);
        panel.addPropertyChangeListener("locale", event -> {
            // What has been said cannot be said again in the new language.
            services.notices().clear();
            repaint();
        });
        controls = controlsFor(target.game());
        displayControls(target.game().id());
        begin(target);
        // A change of game would cancel the pending work.
        continuing = Optional.of(panel.getGame())
                .filter(game -> target.continues() && target.pending().isEmpty());
        target.pending().ifPresent(pending -> await(target, pending));
    }

    Catalog catalog() {
        return catalog;
    }

    LauncherServices services() {
        return services;
    }

    PlaybackCommands playback() {
        return playback;
    }

    ReplayCommands replays() {
        return replays;
    }

    GameControls controls() {
        return controls;
    }

    Stage stage() {
        return stage;
    }

    void setSidebarVisible(boolean visible) {
        sidebar.setVisible(visible);
    }

    /** Returns the window's title. */
    String title() {
        return "Gemcade – " + Plain.printable(controls.subtitle());
    }

    /** Takes up stored progress, and goes to the level where it left off unless the player has moved meanwhile. */
    void restore(Progress stored) {
        panel.setProgress(stored.merge(panel.getProgress()));
        Game there = continuing.map(panel.getProgress()::leftOff).orElse(panel.getGame());
        if (continuing.equals(Optional.of(panel.getGame()))
                && panel.getPhase() == Phase.READY
                && !there.equals(panel.getGame())) {
            controls.follow(there);
            services.games().correct(controls.game());
        }
        continuing = Optional.empty();
    }

    /** Switches to a game, as its controls were left. */
    void choose(Game game) {
        if (!services.games().isChosen(game) && services.games().mayDropRound("launcher.ask.switch")) {
            switchTo(controlsFor(panel.getProgress().leftOff(game)));
            services.games().play(controls.game());
        }
        chooser.mark(panel.getGame().id());
        services.widgets().focusGame();
    }

    /**
     * Takes up a saved round, and sets the controls to its game.
     *
     * @throws IllegalArgumentException if the round does not fit the game
     */
    void resume(Game game, SavedRound round) {
        services.games().resume(game, round);
        Game resumed = panel.getGame();
        switchTo(controlsFor(resumed));
        controls.follow(resumed);
        services.widgets().focusGame();
    }

    private void open(Path path) {
        services.jobs()
                .start(
                        say("launcher.busy.opening", path),
                        (cancelled, progress) -> read(path).finish(cancelled, progress),
                        this::take);
    }

    /** A mistyped name must not cost the running game, so only the command line gets a random level for one. */
    private LaunchTarget read(Path path) throws IOException {
        if (Files.notExists(path)) {
            throw TextFiles.failure(path.toString(), new NoSuchFileException(path.toString()));
        }
        return LaunchTarget.read(path, catalog);
    }

    private void take(LaunchTarget target) {
        GameSwitch games = services.games();
        if (games.isChosen(target.game())
                ? games.mayLeaveLevel("launcher.ask.open")
                : games.mayDropRound("launcher.ask.open")) {
            switchTo(controlsFor(target.game()));
            controls.adopt(target.continues() ? panel.getProgress().leftOff(target.game()) : target.game());
            begin(target);
            continuing = Optional.of(panel.getGame()).filter(game -> target.continues());
            services.widgets().focusGame();
        }
    }

    private void begin(LaunchTarget target) {
        if (target.replay().isPresent()) {
            services.games().watch(controls.game(), target.replay().get());
            check(target.replay().get(), target.game());
        } else if (!controls.game().equals(panel.getGame())) {
            services.games().play(controls.game());
        }
        target.source().ifPresent(services.files()::used);
        services.notices().note(target.warnings());
    }

    private GameControls controlsFor(Game game) {
        return controlsById.computeIfAbsent(game.id(), id -> Catalog.controlsFor(services, game));
    }

    private void switchTo(GameControls next) {
        GameControls before = controls;
        if (!next.equals(before)) {
            controls = next;
            displayControls(next.game().id());
            firePropertyChange(CONTROLS, before, next);
        }
    }

    private void displayControls(String id) {
        chooser.mark(id);
        sidebar.display(controls.component());
    }

    /** The replay plays meanwhile. */
    private void check(Replay replay, Game game) {
        services.jobs()
                .start(
                        say("launcher.busy.checking"),
                        (cancelled, progress) -> {
                            ReplayCheck check = new ReplayCheck(replay, game);
                            return check.finish(() -> {
                                progress.accept(check.progress());
                                return cancelled.getAsBoolean();
                            });
                        },
                        report -> {
                            if (!report.holds()) {
                                services.notices().warn(say("launcher.replay.false", report.text()));
                            }
                        });
    }

    /** The panel is hidden meanwhile: a round that began would be dropped for the real game. */
    private void await(LaunchTarget target, LaunchTarget.Pending pending) {
        services.games().setWaiting(true);
        services.jobs()
                .start(
                        say(pending.description()),
                        target::finish,
                        real -> {
                            services.games().setWaiting(false);
                            take(real);
                        },
                        () -> {
                            services.games().setWaiting(false);
                            services.widgets().focusGame();
                            pending.loss().map(Wording::say).ifPresent(services.notices()::warn);
                        });
    }
}
