package org.gemcade.app.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gemcade.testing.EventThread.await;
import static org.gemcade.testing.EventThread.get;
import static org.gemcade.testing.EventThread.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JProgressBar;
import org.gemcade.app.catalog.Catalog;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.GemGame;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever takes long happens once the launcher is there, and can be cancelled. */
class SlowOpeningTest {
    private static final Path HONEST = Path.of("src/test/resources/replays/gems-every-kind.replay");

    @TempDir
    Path folder;

    private final CompletableFuture<Boolean> mayFinish = new CompletableFuture<>();
    private Launcher launcher;

    private LaunchTarget launch(Path path) throws IOException {
        LaunchTarget target = LaunchTarget.read(path, Catalog.standard());
        launcher = get(() -> new Launcher(Catalog.standard(), target, (question, proceed) -> true));
        return target;
    }

    /** Starts on a level that is made only when the test lets it. */
    private User launchSlowly() {
        LaunchTarget quick = LaunchTarget.generated(5, new GemGame().currentSetup());
        LaunchTarget.Pending making = quick.pending().orElseThrow();
        LaunchTarget.Pending held = new LaunchTarget.Pending(
                making.description(),
                (cancelled, progress) -> {
                    mayFinish.join();
                    return making.work().run(cancelled, progress);
                },
                making.loss());
        LaunchTarget target =
                new LaunchTarget(quick.game(), Optional.empty(), List.of(), Optional.empty(), Optional.of(held), false);
        launcher = get(() -> new Launcher(Catalog.standard(), target, (question, proceed) -> true));
        return new User(launcher);
    }

    private GemGame shown() {
        return (GemGame) get(launcher.services().panel()::getGame);
    }

    @AfterEach
    void stop() {
        run(() -> {
            launcher.services().jobs().cancel();
            launcher.services().panel().setEnabled(false);
        });
        mayFinish.complete(true);
    }

    @Test
    void aFoldersParsAreWorkedOutAfterItShows() throws IOException {
        Files.writeString(folder.resolve("1.txt"), "poog");

        assertThat(((GemGame) launch(folder).game()).level().par()).isEmpty();

        await("the pars", () -> !launcher.services().jobs().isBusy());
        assertThat(shown().level().par()).contains(Duration.ofSeconds(1));
        assertThat(get(launcher.services().panel()::isVisible)).isTrue();
    }

    @Test
    void aHopelessFolderShowsItsProgressAndPlaysOnWithoutParsOnceCancelled() throws IOException {
        for (int number = 0; number < 500; number++) {
            Files.writeString(folder.resolve(number + ".txt"), "time: none\npooocog");
        }
        launch(folder);

        await("the bar", () -> launcher.services().notices().text().contains("pars"));
        User user = new User(launcher.services().notices());
        assertThat(get(user.find(JProgressBar.class, "Progress")::isIndeterminate))
                .isFalse();
        user.click("Cancel");
        await("the warning", () -> launcher.services().notices().text().contains("no stars"));

        assertThat(shown().campaign().map(Campaign::size)).contains(500);
        assertThat(get(launcher.services().panel()::isVisible)).isTrue();
        assertThat(get(launcher.services().jobs()::isBusy)).isFalse();
    }

    @Test
    void aLevelThatIsNeverMadeGivesWayToTheCampaign() {
        launcher = get(() -> {
            Launcher made = new Launcher(
                    Catalog.standard(),
                    LaunchTarget.generated(5, new GemGame().withLives(7).currentSetup()),
                    (question, proceed) -> true);
            made.services().jobs().cancel();
            return made;
        });

        await("the panel", launcher.services().panel()::isVisible);
        assertThat(get(launcher.services().notices()::text)).isEmpty();
        assertThat(shown().campaign()).isPresent();
        assertThat(shown().level().lives()).isEqualTo(7);
    }

    @Test
    void noCommandActsOnTheStandInWhileALevelIsMade() {
        User user = launchSlowly();
        List<String> commands = List.of("Play", "Restart", "Show me", "Edit this level…");
        commands.forEach(name -> assertThat(get(user.find(AbstractButton.class, name)::isEnabled))
                .as(name)
                .isFalse());
        user.click("Play");
        assertThat(get(launcher.services().panel()::saveRound)).isEmpty();
        JComboBox<?> players = user.find(JComboBox.class, "Players");
        run(() -> players.setSelectedIndex(1));

        mayFinish.complete(true);
        await("the level", () -> !launcher.services().jobs().isBusy());

        assertThat(shown().campaign()).isEmpty();
        assertThat(shown().players()).isEqualTo(2);
        commands.forEach(name -> assertThat(get(user.find(AbstractButton.class, name)::isEnabled))
                .as(name)
                .isTrue());
    }

    @Test
    void theMapCanBeChosenWhileALevelIsMade() {
        launchSlowly().click("Map");

        assertThat(get(launcher.services().jobs()::isBusy)).isFalse();
        assertThat(get(launcher.services().panel()::isVisible)).isTrue();

        assertThat(shown().levelNumber()).isEqualTo(1);
    }

    @Test
    void choosingAnotherLevelLeavesNoNotice() {
        launchSlowly();

        new User(get(() -> launcher.controls().menus().get(0))).click("Built-in campaign");

        assertThat(shown().levelNumber()).isEqualTo(1);
        assertThat(get(launcher.services().notices()::text)).isEmpty();
    }

    @Test
    void workThatTakesThePlaceOfMakingALevelIsFinished() {
        AtomicBoolean finished = new AtomicBoolean();
        run(() -> {
            launcher = new Launcher(
                    Catalog.standard(),
                    LaunchTarget.generated(5, new GemGame().currentSetup()),
                    (question, proceed) -> true);
            launcher.services().jobs().start("Continuing", (cancelled, progress) -> Optional.of(true), finished::set);
        });

        await("the other work", finished::get);
        assertThat(shown().campaign()).isPresent();
        assertThat(get(launcher.services().panel()::isVisible)).isTrue();
    }

    @Test
    void aReplayPlaysAtOnceAndIsWarnedOfWhenItDoesNotHold() throws IOException {
        launch(HONEST);
        await("the check", () -> !launcher.services().jobs().isBusy());
        assertThat(get(launcher.services().notices()::text)).isEmpty();
        stop();

        launch(Files.writeString(
                folder.resolve("a.replay"), Files.readString(HONEST).replace("score: 5", "score: 6")));

        assertThat(get(launcher.services().panel()::isWatching)).isTrue();
        await("the warning", () -> launcher.services().notices().text().contains("it claims 'score: 6' but gives 5"));
    }
}
