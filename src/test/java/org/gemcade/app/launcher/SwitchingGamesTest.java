package org.gemcade.app.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gemcade.app.text.Wording.say;
import static org.gemcade.testing.EventThread.await;
import static org.gemcade.testing.EventThread.get;
import static org.gemcade.testing.EventThread.run;
import static org.junit.jupiter.api.Named.named;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import org.gemcade.GamePanel;
import org.gemcade.app.catalog.Catalog;
import org.gemcade.app.controls.GameControls;
import org.gemcade.app.controls.GameSwitch;
import org.gemcade.app.ui.MarkedName;
import org.gemcade.engine.Game;
import org.gemcade.engine.Option;
import org.gemcade.engine.Phase;
import org.gemcade.engine.Round;
import org.gemcade.engine.Searches;
import org.gemcade.engine.Setup;
import org.gemcade.engine.View;
import org.gemcade.games.Games;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.Levels;
import org.gemcade.games.gems.level.Level;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class SwitchingGamesTest {
    private static final GemGame GEMS = new GemGame(Level.parse("time: none\npog"));

    /** A second game, with the gem game's rules under another id. */
    private record Twin() implements Game {
        @Override
        public String id() {
            return "twin";
        }

        @Override
        public Setup currentSetup() {
            return Setup.of(Option.flag("mirrored"));
        }

        @Override
        public Round start(long seed) {
            return GEMS.start(seed);
        }

        @Override
        public View view(Round round, Searches searches) {
            return GEMS.view(round, searches);
        }
    }

    private int questions;
    private boolean agreeing;
    private final Launcher launcher = get(() -> new Launcher(
            new Catalog(List.of(new GemGame(), new Twin())), LaunchTarget.of(GEMS), (question, proceed) -> {
                questions++;
                return agreeing;
            }));
    private final GamePanel panel = launcher.services().panel();
    private final User user = new User(launcher);

    @Test
    void onlyTheChosenGamesControlsShowAndTheyKeepTheirValues() {
        user.pick("Lives", 9);

        user.click("Twin");
        assertThat(get(() -> user.look(JComboBox.class, "Mirrored"))).isPresent();
        assertThat(get(() -> user.look(JComboBox.class, "Lives"))).isEmpty();

        user.click("Gems");
        assertThat(get(panel::getLives)).isEqualTo(9);
        assertThat(questions).isZero();
    }

    @Test
    void aRoundInProgressGoesOnlyIfThePlayerAgrees() {
        run(panel::start);

        user.click("Twin");
        assertThat(get(panel::isPaused)).isTrue();
        assertThat(user.find(JToggleButton.class, "Gems").isSelected()).isTrue();

        agreeing = true;
        user.click("Twin");
        assertThat(get(panel::getGame)).isEqualTo(new Twin());
        assertThat(questions).isEqualTo(2);
    }

    @TestFactory
    Stream<DynamicTest> aRunOfDescentGoesOnlyIfThePlayerAgrees(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("level.txt"), "pog");
        JTextField code = user.find(JTextField.class, say("launcher.code"));
        User menu = new User(get(() -> launcher.controls().menus().get(0)));
        Stream<Named<Runnable>> ways = Stream.concat(
                Stream.of(
                                "launcher.daily",
                                "launcher.descent",
                                "launcher.random.new",
                                "launcher.builtIn",
                                "launcher.map")
                        .map(key -> named(
                                key, () -> menu.click(MarkedName.of(say(key)).text()))),
                Stream.of(
                        named("a rule", () -> user.pick("Lives", 9)),
                        named(
                                "a file",
                                () -> run(() -> launcher.services().files().open(file))),
                        named("a pasted level", () -> run(() -> code.replaceSelection("po\nog")))));
        return DynamicTest.stream(ways, way -> {
            questions = 0;
            agreeing = false;
            run(() -> {
                launcher.services().games().play(Games.parse("gems mode=descent seed=1"));
                panel.start();
            });

            take(way);
            assertThat(get(panel::isPaused)).isTrue();
            assertThat(get(panel::getSetup)).isEqualTo("gems mode=descent seed=1");

            agreeing = true;
            take(way);
            assertThat(get(panel::getPhase)).isEqualTo(Phase.READY);
            assertThat(questions).isEqualTo(2);
        });
    }

    @Test
    void theLastReplayDoesNotEndARunOfDescentUnasked() {
        run(() -> {
            GameSwitch games = launcher.services().games();
            games.watch(GEMS, Levels.check(GEMS.level()).proof().orElseThrow());
            games.play(Games.parse("gems mode=descent seed=1"));
            panel.start();
            launcher.replays().playbackCommands().get(0).actionPerformed(null);
        });

        assertThat(questions).isOne();
        assertThat(get(panel::isWatching)).isFalse();
    }

    @Test
    void aRoundOnOneLevelGivesWayToAnotherUnasked() {
        run(panel::start);

        user.click("Descent");

        assertThat(get(panel::getSetup)).contains("descent");
        assertThat(questions).isZero();
    }

    private void take(Runnable way) {
        way.run();
        await("the work is done", () -> !launcher.services().jobs().isBusy());
    }

    @Test
    void everyGamesControlsStartAtTheSetupThatTheyAreGiven() {
        for (String setup : List.of(
                "gems level=3 lives=8 time=77 players=2",
                "moles size=9 seed=4",
                "match3 time=45",
                "connect4 computer=none name2=Bo rows=8",
                "maze bots=0 revealed=1")) {
            GameControls controls = get(() -> Catalog.controlsFor(launcher.services(), Games.parse(setup)));
            run(() -> controls.adopt(Games.parse(setup)));

            assertThat(Games.setupOf(get(controls::game))).isEqualTo(setup);
        }
    }
}
