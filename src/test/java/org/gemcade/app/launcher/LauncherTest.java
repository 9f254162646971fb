package org.gemcade.app.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchIOException;
import static org.gemcade.testing.EventThread.await;
import static org.gemcade.testing.EventThread.get;
import static org.gemcade.testing.EventThread.run;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.event.ActionEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JMenuItem;
import javax.swing.JTextField;
import javax.swing.TransferHandler;
import org.gemcade.GamePanel;
import org.gemcade.app.catalog.Catalog;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.controls.ScoreTables;
import org.gemcade.app.gems.LevelSource;
import org.gemcade.app.text.Wording;
import org.gemcade.app.ui.Command;
import org.gemcade.engine.Game;
import org.gemcade.engine.Phase;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Difficulty;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Recipe;
import org.gemcade.games.gems.pack.Zips;
import org.gemcade.games.gems.solver.Solver;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LauncherTest {
    private static final GemGame CAMPAIGN = new GemGame(Campaign.of(
            List.of(Level.parse("title: One\nlives: 2\ntime: none\npg"), Level.parse("title: Two\nlives: 7\npooog"))));

    @TempDir
    Path folder;

    private final Launcher launcher =
            get(() -> new Launcher(Catalog.standard(), LaunchTarget.of(CAMPAIGN), (question, proceed) -> {
                throw new AssertionError("asked: " + question);
            }));
    private final LauncherServices services = launcher.services();
    private final GamePanel panel = services.panel();
    private final User user = new User(launcher);

    @AfterEach
    void stop() {
        run(() -> services.games().play(CAMPAIGN));
    }

    private GemGame game() {
        return (GemGame) get(panel::getGame);
    }

    private String notice() {
        return get(services.notices()::text);
    }

    private void finishWork() {
        await("the work is done", () -> !services.jobs().isBusy());
    }

    private void open(Path path) {
        run(() -> services.files().open(path));
        finishWork();
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void aLauncherOpenedForADamagedFileSaysWhy() throws IOException {
        Path cut = file("cut.replay", "gemcade-replay 1\n");
        IOException fault = catchIOException(() -> LaunchTarget.read(cut, Catalog.standard()));

        String said =
                get(() -> new Launcher(Catalog.standard(), LaunchTarget.failed(fault), (question, proceed) -> true)
                        .services()
                        .notices()
                        .text());

        assertThat(said).contains("did not open", "cut.replay", fault.getMessage());
    }

    @Test
    void restartWaitsForTheFirstKey() {
        user.click("Play");
        assertThat(get(panel::getPhase)).isEqualTo(Phase.PLAYING);

        user.click("Restart");
        assertThat(get(panel::getPhase)).isEqualTo(Phase.READY);
    }

    @Test
    void restartCostsADescentOneLifeAndNotItsRun() {
        run(() -> {
            panel.setSetup("gems mode=descent seed=1");
            panel.start();
            panel.remote().advance(Duration.ofSeconds(5));
            panel.remote().press("up");
            panel.remote().advance(Duration.ofMillis(100));
            panel.remote().release("up");
        });

        user.click("Restart");

        run(() -> panel.remote().advance(Duration.ofSeconds(3)));
        assertThat(get(panel::getPlayerLives)).containsExactly(2);
    }

    @Test
    void aControlBeatsTheFileUntilItIsSetBack() throws IOException {
        user.pick("Lives", 5);
        user.pick("Time", 90);
        user.pick("Players", 2);
        open(file("own.txt", "lives: 1\ntime: 10\npoog"));
        assertThat(get(panel::getPlayerLives)).containsExactly(5, 5);
        assertThat(get(panel::getTimeLeft)).contains(Duration.ofSeconds(90));

        user.pick("Lives", "own");
        user.pick("Time", "none");
        assertThat(get(panel::getLives)).isEqualTo(1);
        assertThat(get(panel::getTimeLeft)).isEmpty();
    }

    @Test
    void theMapChoosesALevel() {
        user.click("Map");
        run(() -> List.of("right", "start").forEach(this::tap));

        assertThat(get(panel::getLives)).isEqualTo(7);
        assertThat(get(launcher::title)).isEqualTo("Gemcade – Two");
    }

    private void tap(String action) {
        panel.getActionMap().get(action).actionPerformed(new ActionEvent(panel, 0, action));
    }

    private User levelMenu() {
        return new User(get(() -> launcher.controls().menus().get(0)));
    }

    @Test
    void theMapLeadsBackFromALooseLevelToThePackThatWasLeft() throws IOException {
        levelMenu().click("Next level");
        open(file("loose.txt", "pooooog"));
        assertThat(levelMenu().find(JMenuItem.class, "Previous level").isEnabled())
                .isFalse();

        user.click("Map");

        assertThat(game().campaign()).isEqualTo(CAMPAIGN.campaign());
        assertThat(get(() -> panel.getAccessibleContext().getAccessibleDescription()))
                .contains("Map", "Two");
    }

    @Test
    void theMenuAndTheRulesFollowTheCampaign() {
        user.pick("Lives", 5);

        run(() -> panel.setGame(panel.getGame().next().orElseThrow()));
        user.pick("Lives", "own");

        assertThat(get(panel::getLives)).isEqualTo(7);
        assertThat(levelMenu().find(JMenuItem.class, "Next level").isEnabled()).isFalse();
        levelMenu().click("Previous level");
        assertThat(game().levelNumber()).isEqualTo(1);
    }

    @Test
    void aNoticeStaysBehindWhenTheGameLeadsToAnotherLevelOrIsStarted() {
        run(() -> services.notices().warn("About the first"));
        run(() -> panel.setGame(panel.getGame().next().orElseThrow()));
        assertThat(notice()).isEmpty();

        run(() -> services.notices().warn("About the second"));
        user.click("Play");
        assertThat(notice()).isEmpty();
    }

    @Test
    void aBadOrMissingFileNamesItsCauseAndLeavesTheRoundRunning() throws IOException {
        user.click("Play");
        Game before = game();

        open(file("typo.txt", "pog\noqo"));
        assertThat(notice()).contains("typo.txt", "line 2, column 2");
        open(folder.resolve("gone.txt"));
        assertThat(notice()).contains("no such file");

        assertThat(game()).isSameAs(before);
        assertThat(get(panel::getPhase)).isEqualTo(Phase.PLAYING);
    }

    @Test
    void anEmptyFileGivesARandomLevelAndSaysWhy() throws IOException {
        open(file("blank.txt", ""));

        assertThat(game().level().width()).isEqualTo(20);
        assertThat(notice()).contains("blank.txt is empty");
    }

    @Test
    void startingOnAMissingFileGivesARandomLevelAndSaysWhy() throws IOException {
        assertThat(LaunchTarget.read(folder.resolve("gone.txt"), Catalog.standard())
                        .warnings())
                .extracting(warning -> Wording.say(warning))
                .containsExactly("gone.txt does not exist, so this is a random level");
    }

    @Test
    void aDroppedFolderPlaysAsACampaign() throws IOException {
        file("10.txt", "title: Last\npog");
        file("2.txt", "title: First\npg");
        Transferable dropped = new Transferable() {
            @Override
            public DataFlavor[] getTransferDataFlavors() {
                return new DataFlavor[] {DataFlavor.javaFileListFlavor};
            }

            @Override
            public boolean isDataFlavorSupported(DataFlavor flavor) {
                return flavor.equals(DataFlavor.javaFileListFlavor);
            }

            @Override
            public Object getTransferData(DataFlavor flavor) {
                return List.of(folder.toFile());
            }
        };

        run(() -> new FileDrop(services).importData(new TransferHandler.TransferSupport(launcher, dropped)));
        finishWork();

        assertThat(game().level().title()).isEqualTo("First");
        assertThat(game().campaign().orElseThrow().size()).isEqualTo(2);
    }

    @Test
    void theSpeedFollowsItsListAndItsCommandsAndIsUsualAgainForAnotherReplay() throws IOException {
        open(winOf(corridor(200)));
        JComboBox<?> list = user.find(JComboBox.class, "Replay speed");
        Command faster = launcher.replays().playbackCommands().get(3);

        user.pick("Replay speed", 4.0);
        assertThat(get(panel::getReplaySpeed)).isEqualTo(4);
        run(() -> faster.actionPerformed(null));
        run(() -> faster.actionPerformed(null));
        assertThat(get(panel::getReplaySpeed)).isEqualTo(8);
        assertThat(get(() -> list.getSelectedItem())).isEqualTo(8.0);

        open(winOf(corridor(199)));
        assertThat(get(() -> list.getSelectedItem())).isEqualTo(1.0);
    }

    private static Level corridor(int cells) {
        return Level.parse("p" + "o".repeat(cells) + "g").withMonsters(0).withoutTimeLimit();
    }

    private Path winOf(Level level) throws IOException {
        return file(
                "win.txt",
                Solver.of(new GemGame(level)).finish().proof().orElseThrow().toText());
    }

    @Test
    void aReplayPlaysWhateverItsFileIsCalledAndCanBeSteppedAndLeft() throws IOException {
        Level level = corridor(200);

        open(winOf(level));
        ReplayBar bar = user.find(ReplayBar.class, "Replay");
        assertThat(get(bar::isVisible)).isTrue();
        user.click("Step one tick");
        assertThat(get(panel::isPaused)).isTrue();

        user.click("Leave the replay");
        assertThat(get(bar::isVisible)).isFalse();
        assertThat(game().level()).isEqualTo(level);
    }

    @Test
    void showMePlaysAWinAndKeepsTheCampaignAndThePlayers() {
        user.pick("Players", 2);
        user.click("Show me");

        await("the solution has played", () -> panel.isWatching() && panel.getPhase() == Phase.OVER);
        assertThat(get(panel::getGemsLeft)).isZero();
        assertThat(game().campaign()).isEqualTo(CAMPAIGN.campaign());
        assertThat(game().players()).isEqualTo(2);
    }

    @Test
    void showMeSaysWhyALevelCannotBeWon() throws IOException {
        open(file("walled.txt", "poxg"));
        user.click("Show me");
        finishWork();

        assertThat(notice()).contains("cannot be won", "row 1, column 4");
    }

    @Test
    void aRandomLevelComesBackFromItsShareCode() {
        JTextField code = user.find(JTextField.class, "Share code");
        user.pick("Difficulty", Difficulty.EASY);
        user.click("New random level");
        finishWork();
        Level first = game().level();
        String shared = get(code::getText);
        assertThat(Recipe.fromCode(shared).difficulty()).isEqualTo(Difficulty.EASY);

        user.click("Daily level");
        finishWork();
        assertThat(Recipe.fromCode(get(code::getText)).seed() / 10_000)
                .isEqualTo(LocalDate.now(ZoneId.systemDefault()).getYear());

        run(() -> {
            code.setText(shared);
            code.postActionEvent();
        });
        finishWork();
        assertThat(game().level()).isEqualTo(first);
    }

    private void paste(String text) {
        JTextField field = user.find(JTextField.class, "Share code");
        run(() -> {
            field.selectAll();
            field.replaceSelection(text);
            if (!field.getText().isEmpty()) {
                field.postActionEvent();
            }
        });
        finishWork();
    }

    @Test
    void aShortTextALevelsTextAndAnotherGamesBoardAllPaste() {
        Level level = Level.parse("title: Sent\nauthor: 4b\npog\noxg");
        paste(level.toShortText());
        assertThat(game().level()).isEqualTo(level);

        paste("pgg\r\ngog\r\n");
        assertThat(game().level().gems()).isEqualTo(4);

        paste("#####\n#@$.#\n#####");
        assertThat(game().level().toText()).contains("xp$*x");
        assertThat(notice()).contains("read as a Sokoban file");
    }

    @Test
    void pastedNonsenseIsNamedAndCostsNothing() {
        paste("G1N-20x15-AAAA");
        assertThat(notice()).contains("mistyped or cut short");

        paste("see you at noon");
        assertThat(notice()).startsWith("That is no level or share code: ");
        assertThat(game().level().title()).isEqualTo("One");
    }

    @Test
    void aZipPlaysInItsOrderAndSaysWhatItLeavesOut() throws IOException {
        Path zip = Files.write(
                folder.resolve("sent.zip"),
                Zips.of("pack.ini", "title: Ours\nlevel: b\nlevel: a", "a.txt", "pg", "b.txt", "pgg", "c.txt", "pog"));
        open(zip);

        assertThat(game().level().name()).isEqualTo("b");
        assertThat(game().campaign().map(Campaign::title)).contains("Ours");
        assertThat(game().level().par()).isPresent();
        assertThat(notice()).contains("does not list 'c.txt'");
        assertThat(LevelSource.open(LevelSource.of(game()), () -> false, share -> {})
                        .map(Game::options))
                .contains(game().options());
    }

    @Test
    void aSokobanFileOpensAsACampaignThatCanBeContinued() throws IOException {
        open(Files.writeString(folder.resolve("two.xsb"), "; A\n#####\n#@$.#\n#####\n\n; B\n######\n#@$ .#\n######\n"));

        assertThat(game().campaign().map(Campaign::size)).contains(2);
        assertThat(game().level().file()).isEmpty();
        assertThat(LevelSource.open(LevelSource.of(game()), () -> false, share -> {})
                        .map(Game::options))
                .contains(game().options());
    }

    @Test
    void aRandomLevelIsOfVersionTwoAndTheDailyLevelIsNamed() {
        JTextField code = user.find(JTextField.class, "Share code");
        user.click("New random level");
        finishWork();
        assertThat(get(() -> code.getText())).startsWith("G2N-20x15-");

        user.click("Daily level");
        finishWork();
        assertThat(get(() -> code.getText())).startsWith("G1N-20x15-");
        assertThat(get(launcher::title)).startsWith("Gemcade – Daily level, ");
        assertThat(game().day()).isPresent();
    }

    @Test
    void descentHasItsOwnNameAndTableAndALevelLeadsOutOfIt() {
        user.click("Descent");
        assertThat(get(launcher::title)).isEqualTo("Gemcade – Descent");
        assertThat(ScoreTables.titleOf(game())).isEqualTo("Gems: Descent");
        assertThat(ScoreTables.titleOf(game().withLives(5))).isEqualTo("Gems: Descent, lives 5");

        user.click("Map");
        assertThat(game().playsOwnLevels()).isTrue();
    }
}
