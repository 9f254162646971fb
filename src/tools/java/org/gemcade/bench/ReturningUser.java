package org.gemcade.bench;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.gemcade.GamePanel;
import org.gemcade.app.controls.ScoreTables;
import org.gemcade.app.controls.Titles;
import org.gemcade.app.store.KeptRound;
import org.gemcade.app.store.ScoreTable;
import org.gemcade.app.store.Store;
import org.gemcade.engine.Progress;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Level;

/** The data folder of someone who has played before: settings, stars and scores on ten levels, and a kept round on the next. */
final class ReturningUser {
    private static final int LEVELS_WON = 10;

    private ReturningUser() {}

    /** Fills an empty folder. Call it on the event thread. */
    static void fill(Path folder) {
        Store store = new Store(folder, notice -> {
            throw new IllegalStateException(notice);
        });
        store.saveSettings(Map.of(
                "name", "Ada",
                "volume", "50",
                "key.hint", "J",
                "window.width", "1120",
                "window.height", "740",
                "folder", folder.toString(),
                "recent.1", folder.resolve("level.txt").toString()));
        GemGame campaign = new GemGame();
        for (int number = 1; number <= LEVELS_WON; number++) {
            ScoreTable table = ScoreTables.of(campaign.withLevelNumber(number)).orElseThrow();
            store.progress().add(Progress.parse("gemcade-progress 1\nwon " + table.key() + " " + (1 + number % 3)));
            GamePanel won = new GamePanel(new GemGame(Level.parse("pg")));
            won.addGameListener(result -> store.scores().add(table, "Ada", result, Instant.now()));
            stepRight(won);
        }
        GamePanel left = new GamePanel(campaign.withLevelNumber(LEVELS_WON + 1));
        stepRight(left);
        store.progress().add(left.getProgress());
        KeptRound kept = new KeptRound(
                left.saveRound().orElseThrow(),
                ScoreTables.titleOf(left.getGame()),
                "",
                Titles.subjectOf(left.getGame()));
        store.rounds().keep(kept, Instant.now());
    }

    private static void stepRight(GamePanel panel) {
        panel.remote().press("right");
        panel.remote().advance(Duration.ofMillis(500));
    }
}
