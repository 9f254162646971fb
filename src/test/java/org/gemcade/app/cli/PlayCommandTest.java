package org.gemcade.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.gemcade.app.launcher.LaunchTarget;
import org.gemcade.engine.Game;
import org.gemcade.engine.Option;
import org.gemcade.engine.io.Errors;
import org.gemcade.games.Games;
import org.gemcade.games.connect4.ConnectFourGame;
import org.gemcade.games.gems.GemGame;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class PlayCommandTest {
    private static Game play(String... args) throws IOException {
        LaunchTarget target =
                CommandLine.populateCommand(new PlayCommand(), args).target();
        return target.pending().isEmpty()
                ? target.game()
                : target.pending().get().work().run(() -> false, share -> {}).orElseThrow();
    }

    @Test
    void optionsAreTakenByTheirNamesNewOrOld() throws IOException {
        assertThat(Games.setupOf(play())).isEqualTo("gems");
        assertThat(Games.setupOf(play("moles", "seconds=1:00", "--seed", "7", "SIZE=3")))
                .isEqualTo("moles size=3 time=60 seed=7");
        assertThat(((ConnectFourGame) play("connect4", "name1=Ann \"Ace\" size=9")).names())
                .startsWith("Ann \"Ace\" size=9");
    }

    @Test
    void aSeedForGemsGivesTheLevelThatGeneratePrintsWithAnyRules() throws IOException {
        assertThat(((GemGame) play("gems", "--seed", "5")).level().toText())
                .isEqualTo(Run.of("generate", "--seed", 5).out());
        assertThat(((GemGame) play("gems", "seed=5", "lives=7")).level().lives())
                .isEqualTo(7);
    }

    @Test
    void aSeedNamesARunOfDescentAndDoesNotGoWithTheDailyLevel() throws IOException {
        assertThat(play("gems", "mode=descent", "--seed", "5").seed()).hasValue(5);
        Run.of("play", "gems", "mode=daily", "--seed", "5").assertRefused("does not go with 'mode=daily'");
    }

    @Test
    void aBadOptionIsRefusedInOneLine() {
        Run.of("play", "moles", "size=11").assertRefused("'size' takes a whole number from 2 to 10, not '11'");
        Run.of("play", "moles", "holes=3").assertRefused("the options are: size, time, interval, mode, seed");
        Run.of("play", "moles", "--size", "3").assertRefused("NAME=VALUE");
        Run.of("moles", "size=3").assertRefused("write 'play moles'");
        Run.of("connect4", "computer=hard").assertRefused("write 'play connect4'");
        Run.of("play", "gems", "level=2", "--seed", "1").assertRefused("does not go with 'level'");
    }

    @Test
    void theHelpForOneGameListsJustThat() {
        assertThat(Run.of("play", "moles", "--help").out())
                .contains("Milliseconds")
                .doesNotContain("maze");
    }

    @Test
    void theHelpListsEveryGameAndOption() {
        String help = Run.of("play", "--help").out().replaceAll("\\s+", " ");

        for (Game game : Games.all()) {
            assertThat(help).contains(" " + game.id() + ": ");
            for (Option option : game.currentSetup().options()) {
                assertThat(help)
                        .contains(option.name() + "=" + option.defaultValue(), Errors.inEnglish(option.takes()));
            }
        }
    }
}
