package org.gemcade.games.gems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.gemcade.engine.Button;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Outcome;
import org.gemcade.engine.Replay;
import org.gemcade.engine.Result;
import org.gemcade.games.gems.level.Legend;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.world.Item;
import org.gemcade.games.gems.world.Player;
import org.gemcade.games.gems.world.Tile;
import org.gemcade.games.gems.world.World;
import org.junit.jupiter.api.Test;

class TilesAndItemsTest {
    @Test
    void aGemIsAPointAndTheLastOneWins() {
        Play play = Play.on("pgg").walk("R");
        assertThat(play.round().score(0)).isEqualTo(1);
        assertThat(play.round().gemsLeft()).isEqualTo(1);
        assertThat(play.round().ending()).isEmpty();
        assertThat(play.walk("R").result().outcome()).isEqualTo(Outcome.WON);
        assertThat(play.result().score()).isEqualTo(2);
    }

    @Test
    void aHeartIsOneMoreLifeOnce() {
        assertThat(Play.on("phog").walk("RLR").player().lives()).isEqualTo(4);
    }

    @Test
    void teleportersPairInReadingOrderAndWorkBothWays() {
        Play play = Play.on("ptxto", "xxxxx", "tgxto").walk("R");
        assertThat(play.at()).isEqualTo(new Cell(3, 0));
        assertThat(play.steps(3).at()).as("standing on one does not jump again").isEqualTo(new Cell(3, 0));
        assertThat(play.walk("RL").at()).isEqualTo(new Cell(1, 0));
    }

    @Test
    void aDoorTakesAKeyAndStaysOpen() {
        Play play = Play.on("kpdodg");
        assertThat(play.walk("R").at()).isEqualTo(new Cell(1, 0));
        assertThat(play.walk("LRRRR").at()).isEqualTo(new Cell(3, 0));
        assertThat(play.player().keys()).isZero();
        assertThat(play.walk("LL").at()).isEqualTo(new Cell(1, 0));
    }

    @Test
    void iceSlidesToItsEndOrToWhatBlocksIt() {
        assertThat(Play.on("piiioog").walk("R").at()).isEqualTo(new Cell(4, 0));
        assertThat(Play.on("piiixg").walk("R").at()).isEqualTo(new Cell(3, 0));
        assertThat(Play.on("piidg").walk("R").at()).isEqualTo(new Cell(2, 0));
        assertThat(Play.on("gpii").walk("R").at()).isEqualTo(new Cell(3, 0));
    }

    @Test
    void aSlideCannotBeSteered() {
        Play play = Play.on("piiiio", "ooooog")
                .tap(Button.RIGHT)
                .ticks(11)
                .tap(Button.DOWN)
                .steps(6);
        assertThat(play.at()).isEqualTo(new Cell(5, 0));
    }

    @Test
    void spikesWarnAndThenHurt() {
        Play play = Play.on("psog").walk("R").ticks(69);
        assertThat(play.world().tile(play.at()).state(play.world().now())).isEqualTo("spikes-rising");
        assertThat(play.player().lives()).isEqualTo(3);
        assertThat(play.ticks(1).player().lives()).isEqualTo(2);
    }

    @Test
    void extraTimeAddsTenSecondsAndDoesNothingWithoutALimit() {
        assertThat(Play.on("time: 5", "peg").walk("R").ticks(50).round().timeLeft())
                .contains(Duration.ofSeconds(14));
        assertThat(Play.on("time: none", "peg").walk("R").round().timeLeft()).isEmpty();
    }

    @Test
    void aFreezeMakesMonstersStillAndHarmlessForFiveSeconds() {
        Play play = Play.on("pzo<oog").walk("R");
        double frozenAt = play.monster().x();
        assertThat(play.walk("RRRR").ticks(250).monster().x()).isEqualTo(frozenAt);
        assertThat(play.player().lives()).isEqualTo(3);
        assertThat(play.ticks(20).monster().x()).isLessThan(frozenAt);
    }

    @Test
    void aHostsOwnKindsPlayAndLeaveOtherGamesAlone() {
        Item coin = new Item("coin") {
            @Override
            public void collect(World world, Player player) {
                player.addScore(5);
            }
        };
        Tile trapdoor = new Tile("trapdoor") {
            @Override
            public void arrive(World world, Player player) {
                world.jump(player, new Cell(4, 0));
            }
        };
        Legend legend = Legend.standard().with('$', coin).with('Q', trapdoor);
        GemGame game = new GemGame(Level.parse("p$qxog", legend));
        Result result = new Play(game).walk("RRR").result();
        assertThat(result.score()).isEqualTo(6);
        assertThat(Replay.parse(result.replay().orElseThrow().toText())
                        .run(game)
                        .orElseThrow()
                        .score())
                .isEqualTo(6);
        assertThatThrownBy(() -> Level.parse("p$g")).hasMessageContaining("'$' is not in the legend");
    }
}
