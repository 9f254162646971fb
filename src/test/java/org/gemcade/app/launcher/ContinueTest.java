package org.gemcade.app.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gemcade.testing.EventThread.await;
import static org.gemcade.testing.EventThread.get;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JTextField;
import org.gemcade.GamePanel;
import org.gemcade.app.catalog.Catalog;
import org.gemcade.app.store.AsyncStore;
import org.gemcade.engine.Game;
import org.gemcade.engine.Phase;
import org.gemcade.games.Games;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.Levels;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Recipe;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Launchers that are closed in mid-round, and those that start after them on the same data folder. */
class ContinueTest {
    private static final String CONTINUE = "Continue the saved round";

    @TempDir
    Path data;

    @TempDir
    Path pack;

    private final class Start {
        final AsyncStore storage = new AsyncStore(data);
        final Launcher launcher;
        final LauncherStorage stored;
        final GamePanel panel;
        final User user;

        Start() {
            this(new GemGame());
        }

        Start(Game game) {
            launcher = get(() -> new Launcher(Catalog.standard(), LaunchTarget.of(game), (question, proceed) -> false));
            stored = get(() -> new LauncherStorage(launcher, storage));
            panel = launcher.services().panel();
            user = new User(launcher);
            settle();
        }

        void settle() {
            assertThat(get(() -> storage.await(store -> true))).isPresent();
        }

        boolean closeInMidRound() {
            return get(() -> {
                panel.start();
                return stored.keepRound();
            });
        }

        boolean offers() {
            return get(() -> user.look(JButton.class, CONTINUE)).isPresent();
        }

        Start continued() {
            user.click(CONTINUE);
            await("the round is opened", () -> !launcher.services().jobs().isBusy());
            return this;
        }

        String round() {
            return get(panel::saveRound).orElseThrow().toText();
        }

        Game controlled() {
            return get(() -> launcher.controls().game());
        }

        String notice() {
            return get(launcher.services().notices()::text);
        }
    }

    private Start closedAndContinued(Game game) {
        Start first = new Start(game);
        assertThat(first.closeInMidRound()).isTrue();
        Start next = new Start().continued();
        assertThat(get(next.panel::getPhase)).isEqualTo(Phase.PAUSED);
        assertThat(next.round()).isEqualTo(first.round());
        return next;
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> all = Files.list(data.resolve("rounds"))) {
            return all.toList();
        }
    }

    private Path keptAndEdited(UnaryOperator<String> edit) throws IOException {
        new Start().closeInMidRound();
        Path file = files().get(0);
        return Files.writeString(file, edit.apply(Files.readString(file)));
    }

    private GemGame secondOfThree() throws IOException {
        for (int number = 1; number <= 3; number++) {
            Files.writeString(pack.resolve(number + ".txt"), "p" + "o".repeat(number) + "g");
        }
        return new GemGame(Campaign.read(pack)).withLevelNumber(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gems level=4 lives=7 players=2", "moles size=3", "match3", "connect4", "maze"})
    void everyGameComesBackPausedWithItsControls(String setup) {
        Start next = closedAndContinued(Games.parse(setup));

        assertThat(Games.setupOf(next.controlled())).isEqualTo(setup);
        assertThat(next.offers()).isFalse();
        assertThat(next.notice()).isEmpty();
    }

    @Test
    void theOfferFollowsThePlayerIntoItsOwnGameAloneAndTheMenuKeepsIt() {
        new Start(Games.parse("moles")).closeInMidRound();
        Start next = new Start();

        next.user.click("Moles");
        assertThat(next.offers()).isTrue();
        next.user.click("Maze");
        assertThat(next.offers()).isFalse();
        assertThat(get(() -> next.stored.continueCommand().isEnabled())).isTrue();
    }

    @Test
    void theOfferStandsAsideForTheMap() {
        new Start().closeInMidRound();
        Start next = new Start();

        next.user.click("Map");
        assertThat(next.offers()).isFalse();
        next.user.click("Map");
        assertThat(next.offers()).isTrue();
    }

    @Test
    void theOfferGoesWhenAnotherRoundBegins() {
        new Start().closeInMidRound();
        Start next = new Start();

        next.user.click("Play");
        // The place in the campaign is being written.
        next.settle();

        assertThat(next.offers()).isFalse();
    }

    @Test
    void aFoldersCampaignComesBackAtItsLevel() throws IOException {
        GemGame game =
                (GemGame) closedAndContinued(secondOfThree().withLives(5)).controlled();

        assertThat(game.levelNumber()).isEqualTo(2);
        assertThat(game.campaign().map(Campaign::size)).contains(3);
        assertThat(game.level().lives()).isEqualTo(5);
    }

    @Test
    void aRoundOutlivesItsLevelsFile() throws IOException {
        GemGame game = secondOfThree();
        new Start(game).closeInMidRound();
        Files.delete(pack.resolve("2.txt"));

        Start next = new Start().continued();

        assertThat(((GemGame) next.controlled()).level()).isEqualTo(game.level());
        assertThat(next.notice()).contains("own copy");
    }

    @Test
    void aLooseLevelKeepsItsFile() throws IOException {
        Path file = Files.writeString(pack.resolve("loose level.txt"), "poog");

        GemGame game =
                (GemGame) closedAndContinued(new GemGame(Level.read(file))).controlled();

        assertThat(game.level().file()).contains(file);
        assertThat(game.campaign()).isEmpty();
    }

    @Test
    void aGeneratedLevelKeepsItsShareCode() {
        Recipe recipe = Recipe.of(3).withSize(9, 9);

        Start next = closedAndContinued(new GemGame(Levels.generate(recipe)).withLives(9));

        JTextField code = next.user.find(JTextField.class, "Share code");
        assertThat(get(() -> code.getText())).isEqualTo(recipe.code());
    }

    @Test
    void theOfferStaysUntilAnotherRoundReplacesIt() throws IOException {
        new Start(Games.parse("moles")).closeInMidRound();
        assertThat(get(new Start().stored::keepRound)).isFalse();
        assertThat(new Start().continued().controlled().id()).isEqualTo("moles");

        new Start(Games.parse("maze")).closeInMidRound();

        assertThat(files()).hasSize(1);
        assertThat(new Start().continued().controlled().id()).isEqualTo("maze");
    }

    @Test
    void aRoundThatWasContinuedAndLeftIsNotOfferedAgain() {
        Start next = closedAndContinued(new GemGame());

        next.user.click("Restart");
        next.settle();

        assertThat(new Start().offers()).isFalse();
    }

    @Test
    void twoLaunchersBothKeepTheirRounds() {
        List<Start> both = List.of(new Start(Games.parse("moles")), new Start(Games.parse("maze")));
        both.forEach(Start::closeInMidRound);

        Start third = new Start().continued();
        third.user.click("Restart");
        third.settle();

        assertThat(List.of(
                        third.controlled().id(),
                        new Start().continued().controlled().id()))
                .containsExactlyInAnyOrder("moles", "maze");
    }

    @Test
    void aDamagedRoundIsSetAside() throws IOException {
        keptAndEdited(text -> text.replace("ticks", "tocks"));

        Start next = new Start();

        assertThat(next.offers()).isFalse();
        assertThat(next.notice()).contains("damaged");
        assertThat(files()).singleElement().asString().contains(".damaged-");
    }

    @ParameterizedTest
    @ValueSource(strings = {"(format=)1", "(round=[\\w-]+\\\\: )1"})
    void aNewerRoundIsLeftAloneEvenWhenAnotherIsKept(String version) throws IOException {
        Path file = keptAndEdited(text -> text.replaceFirst(version, "$199"));
        String newer = Files.readString(file);

        Start next = new Start();

        assertThat(next.offers()).isFalse();
        assertThat(next.notice()).contains("newer version");
        assertThat(next.closeInMidRound()).isTrue();
        assertThat(file).hasContent(newer);
    }

    @Test
    void aRoundOfAGameThatIsNotInstalledSaysSoAndStays() throws IOException {
        Path file = keptAndEdited(text -> text.replace("game\\: gems", "game\\: chess"));

        assertThat(new Start().continued().notice()).contains("no game called", "chess");
        assertThat(file).exists();
    }

    @Test
    void aRoundThatCannotBeWrittenIsNotCalledSafe() throws IOException {
        Files.writeString(data.resolve("rounds"), "in the folder's way");

        assertThat(new Start().closeInMidRound()).isFalse();
    }
}
