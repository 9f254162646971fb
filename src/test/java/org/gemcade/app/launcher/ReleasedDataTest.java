package org.gemcade.app.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.gemcade.testing.EventThread.await;
import static org.gemcade.testing.EventThread.get;
import static org.gemcade.testing.EventThread.run;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.KeyStroke;
import org.gemcade.GameListener;
import org.gemcade.GamePanel;
import org.gemcade.app.catalog.Catalog;
import org.gemcade.app.store.AsyncStore;
import org.gemcade.engine.Agent;
import org.gemcade.engine.Game;
import org.gemcade.engine.Phase;
import org.gemcade.engine.Progress;
import org.gemcade.engine.Recording;
import org.gemcade.engine.Replay;
import org.gemcade.engine.Result;
import org.gemcade.games.connect4.ConnectFourGame;
import org.gemcade.games.connect4.Skill;
import org.gemcade.games.connect4.board.Slot;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.Levels;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Recipe;
import org.gemcade.games.match3.Match3Game;
import org.gemcade.games.moles.MoleGame;
import org.gemcade.testing.Released;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Today's launcher on a data folder of release 0.1.0: it goes on where that one stopped. */
class ReleasedDataTest {
    private static final String HALL_TABLE = "gems-3bbf25d8aac24aabf76f";
    private static final Level HALL = Level.parse("title: Hall\npar: 1\npoogog");

    private Path home;
    private AsyncStore storage;
    private Launcher launcher;

    /** Each table's folder, and a game that belongs in it. Seeds, names and titles make no table of their own. */
    static Stream<Arguments> tables() {
        GemGame gems = new GemGame();
        Level generated = Levels.generate(Recipe.fromCode("G1E-14x10-72"));
        MoleGame moles = new MoleGame();
        Match3Game match3 = new Match3Game();
        ConnectFourGame four = new ConnectFourGame();
        ConnectFourGame easy = four.withComputer(Skill.EASY);
        return Stream.of(
                arguments("gems-5d832a7fe8013e2721ff", gems),
                arguments("gems-5d832a7fe8013e2721ff", gems.withLives(3).withTimeLimit(Duration.ofMinutes(1))),
                arguments("gems-5d832a7fe8013e2721ff-help", gems),
                arguments("gems-d012c9c8e30b163923ab", gems.withLives(5).withTimeLimit(Duration.ofMinutes(2))),
                arguments("gems-6cc5085beb7ef34a5ac0", gems.withoutTimeLimit()),
                arguments("gems-f282d16e5f88a7a6a73e", gems.withPlayers(2)),
                arguments("gems-c2096e0ca0778fb13331-help", gems.withLevelNumber(2)),
                arguments("gems-10d0548cc8056b77cb18", gems.withLevelNumber(4)),
                arguments("gems-0b472f7e587db6b7c828", new GemGame(generated)),
                arguments(HALL_TABLE, new GemGame(HALL.withTitle("Renamed"))),
                arguments("moles-306d0882b2e0517b867c", moles),
                arguments("moles-306d0882b2e0517b867c", moles.withSeed(7)),
                arguments("moles-6a2a43e362d1e9e89cef", moles.withSize(3)),
                arguments("moles-34de977a45c8d7cf7cc9", moles.withTimeLimit(Duration.ofMinutes(1))),
                arguments(
                        "moles-e29295421016f9256771",
                        moles.withSize(5).withTimeLimit(Duration.ofMinutes(3)).withInterval(Duration.ofMillis(1500))),
                arguments("match3-b143b74183c3f9e5d5dc", match3),
                arguments("match3-b143b74183c3f9e5d5dc", match3.withSeed(7)),
                arguments("match3-635a3920268693b37bab", match3.withSize(6)),
                arguments("match3-269d9ccfad7dc7d04f25", match3.withSize(10).withTimeLimit(Duration.ofMinutes(1))),
                arguments("connect4-bf40c5af79d72b8c3c14", four),
                arguments(
                        "connect4-bf40c5af79d72b8c3c14",
                        four.withNames("Ann", "").withSeed(7)),
                arguments("connect4-bf40c5af79d72b8c3c14-help", four),
                arguments("connect4-d3ae6358a6e09f93e61c", easy),
                arguments("connect4-d3ae6358a6e09f93e61c-help", easy),
                arguments("connect4-d3ae6358a6e09f93e61c-help", easy.withAnalysis(true)),
                arguments("connect4-821faeedbbd302981475", easy.withFirstPlayer(Slot.PLAYER2)),
                arguments("connect4-e69a5437ae3c7d18b742", four.withSize(7, 9).withFirstPlayer(Slot.PLAYER2)),
                arguments("connect4-8247ed462e0b3ead133e", four.withComputer(Skill.HARD)),
                arguments("connect4-9a3b36f9660754cdfc80", four.withComputer(Skill.PERFECT)));
    }

    @BeforeEach
    void copyTheFolder(@TempDir Path folder) throws IOException {
        home = Released.copy("home", folder);
        storage = new AsyncStore(home);
    }

    /** Waits for the store's thread, and for what it has sent to the event thread. */
    @AfterEach
    void settle() {
        AtomicBoolean done = new AtomicBoolean();
        storage.ask(store -> true, done::set);
        await("the store", done::get);
    }

    private void launch(Game game) {
        run(() -> {
            launcher = new Launcher(Catalog.standard(), LaunchTarget.of(game), (question, proceed) -> true);
            new LauncherStorage(launcher, storage);
            launcher.services().games().play(game);
        });
        settle();
        assertThat(get(() -> launcher.services().notices().text())).isEmpty();
    }

    private GamePanel panel() {
        return launcher.services().panel();
    }

    /** Returns the table's folder for each stored score. */
    private List<String> lines() throws IOException {
        settle();
        return Released.filesIn(home.resolve("scores"), ".properties").stream()
                .map(file -> file.getParent().getFileName().toString())
                .toList();
    }

    private void assertOneMoreLine(List<String> before, String table) throws IOException {
        List<String> expected = new ArrayList<>(before);
        expected.add(table);
        assertThat(lines()).containsExactlyInAnyOrderElementsOf(expected);
    }

    /** Plays an old round's inputs on the panel's game, with no clock, and announces the result as the panel does. */
    private void playAgain(Replay old) {
        Recording round = new Recording(get(() -> panel().getGame()), old.seed());
        Agent script = old.script();
        while (round.ticks() < old.ticks()) {
            round.tick(script.inputs(), event -> {});
        }
        Result result = round.result().orElseThrow();
        assertThat(result).matches(old::claims);
        run(() -> Stream.of(panel().getListeners(GameListener.class))
                .forEach(listener -> listener.roundFinished(result)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("tables")
    void aNewScoreLandsInTheOldTable(String table, Game game) throws IOException {
        List<String> before = lines();
        Replay old = Replay.read(Released.filesIn(home.resolve("scores").resolve(table), ".replay")
                .get(0));

        launch(game);
        playAgain(old);
        assertOneMoreLine(before, table);

        List<String> between = lines();
        run(() -> launcher.services().games().play(old.configure(game)));
        playAgain(old);
        assertOneMoreLine(between, table);
    }

    @Test
    void everyOldTableIsTried() throws IOException {
        assertThat(tables().map(row -> (String) row.get()[0])).hasSameElementsAs(lines());
    }

    @Test
    void aRoundOnTheReboundKeyJoinsItsTableUnderTheOldName() throws IOException {
        List<String> before = lines();
        launch(new GemGame(HALL));

        await("the win", () -> {
            panel().getActionMap().get(actionOf("L")).actionPerformed(null);
            return panel().getPhase() == Phase.OVER;
        });

        assertOneMoreLine(before, HALL_TABLE);
        assertThat(Released.filesIn(home.resolve("scores").resolve(HALL_TABLE), ".properties"))
                .allSatisfy(
                        file -> assertThat(file).content(StandardCharsets.UTF_8).contains("name=Zoë"));
    }

    @Test
    void thePanelHasTheOldKeysSoundAndMotion() {
        launch(new GemGame());

        Map<String, String> steering = Map.of(
                "I", "up", "K", "down", "J", "left", "L", "right", "T", "up2", "G", "down2", "F", "left2", "Y",
                "right2");
        Map<String, String> others = Map.of("X", "action", "F5", "pause", "SLASH", "hint", "Z", "undo", "F9", "mute");
        Stream.of(steering, others)
                .forEach(keys -> keys.forEach(
                        (key, action) -> assertThat(get(() -> actionOf(key))).isEqualTo(action)));
        assertThat(get(() -> List.of(panel().isSoundEnabled(), panel().getVolume(), panel().isMotionReduced())))
                .isEqualTo(List.of(false, 0.25, true));
    }

    private Object actionOf(String key) {
        return panel().getInputMap().get(KeyStroke.getKeyStroke(key));
    }

    @Test
    void thePanelHasTheOldStars() {
        launch(new GemGame());
        Progress progress = get(() -> panel().getProgress());

        assertThat(IntStream.rangeClosed(1, 4).mapToObj(new GemGame()::withLevelNumber))
                .extracting(progress::isWon, progress::stars)
                .containsExactly(tuple(true, 3), tuple(true, 0), tuple(false, 0), tuple(true, 3));
    }

    @Test
    void theCampaignGoesOnAtTheFirstLevelThatWasNotWon() {
        launch(new GemGame());

        assertThat(get(() -> panel().getProgress()).leftOff(new GemGame()).currentSetup())
                .hasToString("level=3");
    }
}
