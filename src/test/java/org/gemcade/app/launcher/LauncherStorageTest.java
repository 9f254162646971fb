package org.gemcade.app.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gemcade.testing.EventThread.await;
import static org.gemcade.testing.EventThread.get;
import static org.gemcade.testing.EventThread.run;

import java.awt.event.ActionEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import org.gemcade.GamePanel;
import org.gemcade.app.catalog.Catalog;
import org.gemcade.app.controls.ScoreTables;
import org.gemcade.app.settings.Settings;
import org.gemcade.app.store.AsyncStore;
import org.gemcade.app.store.Score;
import org.gemcade.app.store.ScoreTable;
import org.gemcade.app.store.Store;
import org.gemcade.engine.Phase;
import org.gemcade.engine.Progress;
import org.gemcade.games.Games;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Level;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A launcher with a data folder, played through its panel. */
class LauncherStorageTest {
    private static final GemGame GAME = new GemGame(Campaign.of(List.of(Level.parse("title: <html>Hall\npg"))));

    @TempDir
    Path folder;

    private AsyncStore storage;
    private Launcher launcher;
    private LauncherStorage stored;
    private User user;

    private void launch() {
        launch(LaunchTarget.of(GAME));
    }

    private void launch(LaunchTarget target) {
        storage = new AsyncStore(folder);
        run(() -> {
            launcher = new Launcher(Catalog.standard(), target, (question, proceed) -> true);
            stored = new LauncherStorage(launcher, storage);
        });
        user = new User(launcher);
    }

    /** Waits for the store's thread, and for what it has sent to the event thread. */
    @AfterEach
    void settle() {
        AtomicBoolean done = new AtomicBoolean();
        storage.ask(store -> true, done::set);
        await("the store", done::get);
    }

    @Test
    void onlyATargetThatContinuesIsMovedToWhereThePlayerLeftOff() {
        GemGame campaign = new GemGame();
        Progress progress = Progress.empty().at(campaign.series().orElseThrow(), 3);
        LaunchTarget moved = LaunchTarget.continuing(campaign).leftOff(progress);
        new Store(folder, Assertions::fail).progress().add(progress);

        launch(moved);
        settle();

        assertThat(((GemGame) moved.game()).levelNumber()).isEqualTo(3);
        assertThat(get(() -> ((GemGame) panel().getGame()).levelNumber())).isEqualTo(3);
        assertThat(LaunchTarget.of(campaign).leftOff(progress).game()).isEqualTo(campaign);
    }

    private GamePanel panel() {
        return launcher.services().panel();
    }

    private void play(GemGame game, String... actions) {
        run(() -> {
            launcher.services().games().play(game);
            for (String action : actions) {
                panel().getActionMap().get(action).actionPerformed(new ActionEvent(panel(), 0, action));
            }
        });
        await("the result", () -> panel().getPhase() == Phase.OVER);
        settle();
    }

    private List<List<Score>> tables() {
        settle();
        return new Store(folder, Assertions::fail).scores().tables();
    }

    @Test
    void aScoreIsSavedAtOnceAndOnlyAnAnswerDismissesTheQuestionForItsName() {
        launch();
        play(GAME, "right");
        assertThat(tables().get(0)).extracting(Score::name).containsExactly("Player");
        play(GAME, "right");
        JTextField name = user.find(JTextField.class, "Your name");
        run(() -> name.setText(" "));
        user.click("Save name");
        run(() -> name.setText("Zoë"));
        user.click("Save name");
        assertThat(get(() -> user.look(JTextField.class, "Your name"))).isEmpty();
        assertThat(tables().get(0)).extracting(Score::name).containsExactlyInAnyOrder("Player", "Zoë");

        launch();
        play(GAME, "right");
        assertThat(tables().get(0)).extracting(Score::name).containsExactlyInAnyOrder("Player", "Zoë", "Zoë");
    }

    @Test
    void helpAndChangedRulesRankApartWhileANewTitleDoesNot() {
        launch();
        play(GAME, "right");
        play(new GemGame(GAME.level().withTitle("Renamed")), "right");
        play(GAME, "hint", "right");
        play(GAME.withLives(9), "right");
        play(GAME.withoutTimeLimit(), "right");
        assertThat(tables()).extracting(List::size).containsExactlyInAnyOrder(2, 1, 1, 1);
        assertThat(tables())
                .extracting(table -> table.get(0).table().title())
                .contains(
                        "Gems: 1. <html>Hall, with help",
                        "Gems: 1. <html>Hall, lives 9",
                        "Gems: 1. <html>Hall, no time limit");
    }

    @Test
    void theQuestionForANameStandsAsideDuringPlayAndStaysOutOfAnotherGame() {
        launch();
        play(GAME, "right");

        user.click("Play");
        assertThat(get(() -> user.look(JTextField.class, "Your name"))).isEmpty();
        user.click("Pause");
        assertThat(get(() -> user.look(JTextField.class, "Your name"))).isPresent();
        user.click("Moles");
        assertThat(get(() -> user.look(JTextField.class, "Your name"))).isEmpty();
    }

    @Test
    void theQuestionForANameWaitsAtTheNextLevelAndGoesOnceThatIsLeft() {
        launch();
        play(GAME, "right");

        run(() -> panel().setGame(new GemGame(Level.parse("poog"))));
        assertThat(get(() -> user.look(JTextField.class, "Your name"))).isPresent();
        user.click("Play");
        run(() -> panel().setGame(new GemGame(Level.parse("pooog"))));
        assertThat(get(() -> user.look(JTextField.class, "Your name"))).isEmpty();
    }

    @Test
    void aLostRoundIsNoHighScore() {
        launch();
        play(new GemGame(Level.parse("lives: 1\npgoo<xg")), "right");

        assertThat(get(() -> panel().getScore()).intValue()).isEqualTo(1);
        assertThat(tables()).isEmpty();
        assertThat(get(() -> user.look(JTextField.class, "Your name"))).isEmpty();
    }

    @Test
    void starsAreKeptAndHelpEarnsOne() {
        launch();
        ScoreTable level = ScoreTables.of(GAME).orElseThrow();
        play(GAME, "hint", "right");
        assertThat(get(() -> panel().getProgress()).stars(GAME)).isEqualTo(1);
        play(GAME, "right");
        launch();
        settle();
        assertThat(get(() -> panel().getProgress()).stars(GAME)).isEqualTo(3);
        assertThat(level.key()).as("stored tables are found by this key").isEqualTo("gems-1f26b89ab64d7c4b8fee");
    }

    @Test
    void aCampaignOpensWhereItWasLeftUnlessALevelIsAskedFor() {
        GemGame pack = new GemGame(Campaign.of(List.of(Level.parse("pg"), Level.parse("pog"))));
        launch(LaunchTarget.continuing(pack));
        play(pack, "right");

        launch(LaunchTarget.continuing(pack.withLives(7)));
        settle();
        assertThat(get(() -> panel().getSetup())).isEqualTo("gems level=2 lives=7");
        assertThat(get(() -> Games.setupOf(launcher.controls().game()))).isEqualTo("gems level=2 lives=7");

        launch(LaunchTarget.of(pack));
        settle();
        assertThat(get(() -> panel().getSetup())).isEqualTo("gems");
    }

    @Test
    void aFolderOpensWhereItWasLeft() throws IOException {
        Path pack = Files.createDirectory(folder.resolve("pack"));
        Files.writeString(pack.resolve("1.txt"), "pg");
        Files.writeString(pack.resolve("2.txt"), "pogg");
        launch();
        play(new GemGame(Campaign.read(pack)), "right");

        launch(LaunchTarget.read(pack, Catalog.standard()));

        await("the second level", () -> panel().isVisible() && panel().getGemsLeft() == 2);
    }

    @Test
    void soundIsOnUntilTheMuteKeyAndStaysOff() {
        launch();
        assertThat(get(() -> panel().isSoundEnabled())).isTrue();
        run(() -> panel().getActionMap()
                .get(panel().getInputMap().get(KeyStroke.getKeyStroke("M")))
                .actionPerformed(null));
        User menu = new User(get(stored::settingsMenu));
        menu.click("Reduce motion");
        menu.click("25%");
        settle();
        launch();
        assertThat(get(() -> List.of(panel().isSoundEnabled(), panel().isMotionReduced(), panel().getVolume())))
                .isEqualTo(List.of(false, true, 0.25));
    }

    @Test
    void anOpenedFileIsRecentInTheNextRun() throws IOException {
        Path file = Files.writeString(folder.resolve("mine.txt"), "pogg");
        launch();
        run(() -> launcher.services().files().open(file));
        await("the level", () -> panel().getGemsLeft() == 2);
        settle();
        assertThat(new Settings(new AsyncStore(folder)).recentFiles()).containsExactly(file);
    }

    @Test
    void damagedDataGivesANoticeAndTheLauncherStarts() throws IOException {
        Files.writeString(folder.resolve("settings.properties"), "\0\0\0");
        Files.writeString(folder.resolve("progress.properties"), "junk");
        launch();
        settle();
        assertThat(get(() -> launcher.services().notices().text()))
                .contains("settings.properties.damaged", "progress.properties.damaged");
        play(GAME, "right");
        assertThat(tables()).hasSize(1);
    }
}
