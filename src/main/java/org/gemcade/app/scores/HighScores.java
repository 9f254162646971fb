package org.gemcade.app.scores;

import java.time.Instant;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.controls.ScoreTables;
import org.gemcade.app.settings.Settings;
import org.gemcade.app.store.AsyncStore;
import org.gemcade.app.store.Score;
import org.gemcade.app.store.ScoreTable;
import org.gemcade.app.text.Wording;
import org.gemcade.app.ui.Command;
import org.gemcade.engine.Game;
import org.gemcade.engine.Phase;
import org.gemcade.engine.Result;

/** Enters a launcher's finished rounds in the tables. */
public final class HighScores {
    private record Entry(Score score, int place) {}

    private final LauncherServices services;

    private final AsyncStore storage;
    private final Settings settings;
    private final NameBar nameBar;

    /** Whether a round has begun since the last score, so that its bar has been passed over. */
    private boolean playedOn;

    /** Starts to follow a launcher's rounds. */
    public HighScores(LauncherServices services, AsyncStore storage, Settings settings) {
        this.services = services;

        this.storage = storage;
        this.settings = settings;
        nameBar = new NameBar(services.widgets(), this::name);
        services.panel().addGameListener(this::enter);
        services.panel().addPropertyChangeListener("game", event -> {
            if (playedOn || !services.games().isChosen((Game) event.getOldValue())) {
                nameBar.setVisible(false);
            }
        });
        services.panel().addPropertyChangeListener("phase", event -> playedOn |= event.getNewValue() == Phase.PLAYING);
    }

    /** Returns the bar that asks for a name. It is hidden until there is a score to name. */
    public JComponent nameBar() {
        return nameBar;
    }

    /** Returns the command that shows the tables. */
    public Command command() {
        return services.widgets().command("launcher.scores", this::showTables).shortcut("menu T");
    }

    private void enter(Result result) {
        Optional<ScoreTable> found = ScoreTables.of(result.game());
        if (found.isEmpty()) {
            return;
        }
        ScoreTable table = result.hadHelp() ? found.get().withHelp() : found.get();
        if (result.rankedPoints().isPresent()) {
            playedOn = false;
            String name = settings.playerName().orElse(Wording.say("launcher.name.default"));
            Instant now = Instant.now();
            storage.ask(
                    store -> store.scores()
                            .add(table, name, result, now)
                            .map(score ->
                                    new Entry(score, store.scores().table(table).indexOf(score) + 1)),
                    entry -> entry.ifPresent(made -> nameBar.ask(made.score(), made.place())));
        }
    }

    private void name(Score score, String name) {
        settings.setPlayerName(name);
        storage.run(store -> store.scores().rename(score, name));
        services.widgets().focusGame();
    }

    private void showTables() {
        Optional<ScoreTable> current = ScoreTables.of(services.panel().getGame());
        storage.ask(
                store -> store.scores().tables(),
                tables -> new ScoresDialog(
                                SwingUtilities.getWindowAncestor(services.panel()), tables, current, this::watch)
                        .setVisible(true));
    }

    private void watch(Score score) {
        storage.ask(store -> store.scores().replayFile(score), services.files()::open);
    }
}
