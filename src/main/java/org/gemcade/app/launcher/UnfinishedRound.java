package org.gemcade.app.launcher;

import static org.gemcade.app.text.Wording.say;

import java.time.Instant;
import java.util.Optional;
import org.gemcade.GamePanel;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.controls.ScoreTables;
import org.gemcade.app.controls.Titles;
import org.gemcade.app.gems.LevelSource;
import org.gemcade.app.store.AsyncStore;
import org.gemcade.app.store.KeptRound;
import org.gemcade.app.text.Wording;
import org.gemcade.engine.Game;
import org.gemcade.games.Games;

/** Keeps the round that a launcher is closed in, and takes it up again after the next start. */
final class UnfinishedRound {
    private final Launcher launcher;
    private final LauncherServices services;
    private final GamePanel panel;
    private final AsyncStore storage;
    private final ContinueBar bar;

    /** Whether the panel's round is the stored one. That stays stored while it is played, in case the launcher is killed. */
    private boolean continued;

    UnfinishedRound(Launcher launcher, AsyncStore storage) {
        this.launcher = launcher;
        this.storage = storage;
        services = launcher.services();
        panel = services.panel();
        bar = new ContinueBar(panel, services.widgets(), this::open);
        panel.addPropertyChangeListener("phase", event -> discardOnceLeft());
        panel.addPropertyChangeListener("game", event -> discardOnceLeft());
        storage.ask(store -> store.rounds().latest(), bar::offer);
    }

    ContinueBar bar() {
        return bar;
    }

    /** Pauses and stores the round in progress, and tells whether there was one and it is now safe. */
    boolean keep() {
        panel.setPaused(true);
        Game game = panel.getGame();
        return panel.saveRound()
                .map(round ->
                        new KeptRound(round, ScoreTables.titleOf(game), LevelSource.of(game), Titles.subjectOf(game)))
                .flatMap(kept -> storage.await(store -> store.rounds().keep(kept, Instant.now())))
                .orElse(false);
    }

    private void open(KeptRound kept) {
        services.jobs()
                .start(
                        say("launcher.busy.continuing"),
                        (cancelled, progress) -> Optional.of(LevelSource.open(kept.source(), cancelled, progress)),
                        levels -> resume(kept, levels));
    }

    private void resume(KeptRound kept, Optional<Game> levels) {
        if (!services.games().mayDropRound("launcher.continue.short")) {
            return;
        }
        try {
            launcher.resume(
                    levels.orElseGet(() ->
                            Games.find(kept.round().gameId(), launcher.catalog().games())),
                    kept.round());
        } catch (IllegalArgumentException e) {
            services.notices().fail(say("launcher.continue.failed", Wording.reason(e)));
            return;
        }
        continued = true;
        bar.offer(Optional.empty());
        if (!LevelSource.of(panel.getGame()).equals(kept.source())) {
            services.notices().warn(say("launcher.continue.ownCopy"));
        }
    }

    private void discardOnceLeft() {
        if (continued && !services.games().isInRound()) {
            continued = false;
            storage.run(store -> store.rounds().discard());
        }
    }
}
