package org.gemcade.games.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gemcade.engine.Button;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Event;
import org.gemcade.engine.Input;
import org.gemcade.engine.Outcome;
import org.gemcade.engine.Replay;
import org.gemcade.engine.Result;
import org.gemcade.engine.Rng;
import org.gemcade.games.maze.rules.Board;
import org.gemcade.games.maze.rules.Racer;
import org.gemcade.games.maze.rules.Routes;
import org.junit.jupiter.api.Test;

class MazeGameTest {
    private static final long SEED = 11;
    private static final MazeGame RACE = new MazeGame();
    private static final MazeGame DEMO = RACE.withDemo();

    @Test
    void theShortestWayBeatsThreeBotsAndGainsTwoPoints() {
        Result result = new Play(RACE, SEED).walk(Routes.toGoal(SEED)).result();
        assertThat(result.outcome()).isEqualTo(Outcome.WON);
        assertThat(result.score()).isEqualTo(1002);
    }

    @Test
    void standingStillLosesByTheNumberOfRacers() {
        assertThat(Stream.of(1, 2, 3).map(bots -> new Play(RACE.withBots(bots), SEED).result()))
                .allMatch(result -> result.outcome() == Outcome.LOST)
                .extracting(Result::score)
                .containsExactly(999, 997, 996);
    }

    @Test
    void theCountdownSoundsThreeTimesAndOnceForTheStart() {
        assertThat(new Play(RACE, SEED).ticks(180).events()).isEqualTo(Collections.nCopies(4, Event.Kind.COUNTDOWN));
    }

    @Test
    void aKeyHeldThroughTheCountdownWalksAtTheStartAndStopsAtTheBoundary() {
        Play play = new Play(RACE, SEED).send(new Input.Press(0, Button.RIGHT)).ticks(178);
        assertThat(play.round().own().racer().moves()).isZero();
        assertThat(play.ticks(60).round().own().racer()).isEqualTo(new Racer(new Cell(4, 2), 2, false));
    }

    @Test
    void aBotAloneFinishesMostRacesButNotAll() {
        long finishes = LongStream.range(0, 100)
                .filter(seed -> {
                    Play play = new Play(RACE.withBots(1), seed);
                    play.result();
                    return play.round().ranking().get(0).finished();
                })
                .count();
        assertThat(finishes).isBetween(60L, 99L);
    }

    @Test
    void theFirstAreaHasTwoWaysUpAndTwoWaysBack() {
        assertThat(Board.portalsOf(new Cell(0, 0)).stream()
                        .flatMap(portal -> new Play(DEMO, SEED).walk(Routes.into(portal)).events().stream()))
                .containsExactlyInAnyOrder(Event.Kind.PICKUP, Event.Kind.PICKUP, Event.Kind.MISS, Event.Kind.MISS);
    }

    @Test
    void theDemoHasNoClockAndRestsWhileThePlayerDoes() {
        Play play = new Play(DEMO, SEED).ticks(4000);
        assertThat(play.round().timeLeft()).isEmpty();
        assertThat(play.round().isWaiting()).isTrue();
        Result result = play.walk(Routes.toGoal(SEED)).result();
        assertThat(result.outcome()).isEqualTo(Outcome.WON);
        assertThat(result.hadHelp()).isFalse();
    }

    @Test
    void onlyTheDemoRevealsPortalsAndThatCountsAsHelp() {
        Input hint = new Input.Press(0, Button.HINT);
        Play demo = new Play(DEMO, SEED).send(hint);
        assertThat(demo.round().revealed()).isPresent();
        assertThat(demo.send(hint).round().revealed()).isEmpty();
        assertThat(demo.round().hadHelp()).isTrue();
        assertThat(new Play(DEMO.withPortalsRevealed(true), SEED).round().revealed())
                .isPresent();
        assertThat(new Play(RACE.withPortalsRevealed(true), SEED)
                        .send(hint)
                        .round()
                        .revealed())
                .isEmpty();
    }

    @Test
    void optionsRebuildAGameAndLeaveItsSeedOut() {
        MazeGame game = DEMO.withPortalsRevealed(true).withSeed(4);
        MazeGame rebuilt = RACE.withOptions(game.options());
        assertThat(rebuilt.revealsPortals()).isTrue();
        assertThat(rebuilt.seed()).isEmpty();
        assertThat(game.withBots(2).seed()).hasValue(4);
        assertThatThrownBy(() -> RACE.withOptions(Map.of("bots", "4", "revealed", "0")))
                .hasMessageContaining("from 0 to 3");
        assertThatThrownBy(() -> RACE.withBots(0)).hasMessageContaining("1 to 3 bots");
    }

    @Property(tries = 25, seed = "3")
    void anyKeysReplayToTheSameResult(@ForAll long seed) {
        Rng random = new Rng(seed);
        Play play = new Play(RACE.withBots(1 + random.nextInt(3)), seed);
        while (play.round().ending().isEmpty()) {
            Button button = random.pick(List.of(Button.values()));
            int player = random.nextInt(2);
            play.send(random.nextInt(2) == 0 ? new Input.Press(player, button) : new Input.Release(player, button))
                    .ticks(random.nextInt(6));
        }
        Replay replay = Replay.parse(play.result().replay().orElseThrow().toText());
        assertThat(replay.claims(replay.run(RACE).orElseThrow())).isTrue();
    }

    @Test
    void theGoldenReplayStillHolds() throws IOException {
        Replay replay = Replay.read(Path.of("src/test/resources/replays/maze-second-place.replay"));
        Result result = replay.run(RACE).orElseThrow();
        assertThat(replay.claims(result)).isTrue();
        assertThat(result.score()).isEqualTo(1001);
    }
}
