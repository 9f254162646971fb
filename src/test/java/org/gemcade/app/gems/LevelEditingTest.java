package org.gemcade.app.gems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gemcade.testing.EventThread.await;
import static org.gemcade.testing.EventThread.get;
import static org.gemcade.testing.EventThread.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.gemcade.GamePanel;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.engine.Phase;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.GemGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelEditingTest {
    @TempDir
    Path folder;

    private final List<GemGame> shown = new ArrayList<>();
    private final LauncherServices services =
            get(() -> LauncherServices.around(new GamePanel(), path -> {}, (question, proceed) -> true));
    private final LevelEditing editing = new LevelEditing(services, shown::add);

    private GemGame second() throws IOException {
        Files.writeString(folder.resolve("a.txt"), "pg");
        Files.writeString(folder.resolve("b.txt"), "pog");
        return new GemGame(Campaign.read(folder)).withLevelNumber(2).withLives(9);
    }

    private GemGame afterSaving(Path file, Path source) throws IOException {
        Files.writeString(file, "pggg");
        run(() -> editing.readBack(source, 1));
        await("the level", () -> !shown.isEmpty());
        return shown.get(0);
    }

    @Test
    void aLevelFromAFolderIsEditedInItsPackAndABuiltInOneAsACopy() throws IOException {
        assertThat(LevelEditing.fileOf(second()).path()).contains(folder);
        assertThat(LevelEditing.fileOf(new GemGame()).path()).isEmpty();
    }

    @Test
    void aSavedLevelShowsInItsPlaceInTheFolder() throws IOException {
        GemGame game = afterSaving(second().level().file().orElseThrow(), folder);

        assertThat(List.of(game.levelNumber(), game.level().gems())).containsExactly(2, 3);
        assertThat(game.campaign().map(Campaign::size)).contains(2);
    }

    @Test
    void oneSavedOutsideAPackShowsByItself() throws IOException {
        GemGame game = afterSaving(folder.resolve("c.txt"), folder.resolve("c.txt"));

        assertThat(game.level().gems()).isEqualTo(3);
        assertThat(game.campaign()).isEmpty();
    }

    @Test
    void theLauncherShowsASaveUnlessARoundOnAnotherLevelIsUnderWay() throws IOException {
        GemGame second = second();
        GemControls controls = get(() -> new GemControls(services, second));
        GamePanel panel = services.panel();
        run(() -> {
            panel.setGame(second);
            panel.start();
            panel.setPaused(true);
            controls.showSaved(second.withLevelNumber(1));
        });
        assertThat(get(panel::isPaused)).isTrue();
        assertThat(get(services.notices()::text)).startsWith("a was saved");

        run(() -> controls.showSaved(second));
        assertThat(get(panel::getPhase)).isEqualTo(Phase.READY);
    }
}
