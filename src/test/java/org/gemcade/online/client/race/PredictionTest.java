package org.gemcade.online.client.race;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.gemcade.engine.Button;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;
import org.gemcade.engine.Input;
import org.gemcade.engine.Outcome;
import org.gemcade.engine.Ticks;
import org.gemcade.games.maze.rules.Board;
import org.gemcade.games.maze.rules.Race;
import org.gemcade.games.maze.rules.Routes;
import org.gemcade.games.maze.rules.Walker;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Request;
import org.junit.jupiter.api.Test;

class PredictionTest {
    private static final Duration DELAY = Duration.ofMillis(150);

    private final DistantRace race = new DistantRace(DELAY);

    /** Runs the shortest way as fast as the keys allow, and returns what is drawn of the player in each tick. */
    private static List<String> frames(DistantRace race) {
        List<String> frames = new ArrayList<>();
        Walker walker = race.walker(0);
        for (Direction step : Routes.toGoal(DistantRace.SEED)) {
            race.tap(step);
            while (!walker.isStanding()) {
                frames.add(walker.motion() + " " + walker.from() + " " + walker.cell() + " " + walker.progress());
                race.tick();
            }
        }
        return frames;
    }

    @Test
    void aStepShowsInTheTickOfItsKeyLongBeforeTheServerKnows() {
        race.tap(Direction.RIGHT);
        assertThat(race.walker(0).cell()).isEqualTo(new Cell(3, 2));
        assertThat(race.client.own().racer().moves()).isEqualTo(1);
        assertThat(race.server.racer(0).moves()).isZero();
    }

    @Test
    void with150MillisecondsEachWayEveryFrameIsAsWithoutDelay() {
        assertThat(frames(race)).isEqualTo(frames(new DistantRace(Duration.ZERO)));
        assertThat(race.server.racer(0).hasFinished()).isTrue();
    }

    @Test
    void aFarLongerDelayOnlyMakesThePlayerWaitInPortals() {
        List<String> slow = frames(new DistantRace(Duration.ofMillis(500)));
        List<String> quick = frames(race);
        assertThat(slow).hasSizeGreaterThan(quick.size());
        assertThat(slow.stream().filter(frame -> !frame.startsWith("SINKING")))
                .containsExactlyElementsOf(quick.stream()
                        .filter(frame -> !frame.startsWith("SINKING"))
                        .toList());
    }

    @Test
    void afterARefusedStepThePlayerEndsUpWhereTheServerSaysAndWalksOn() {
        race.refuse(2);
        race.tick(new Input.Press(0, Button.RIGHT), new Input.Press(0, Button.DOWN));
        race.ticks(22);
        assertThat(Board.isPortal(race.walker(0).cell())).isTrue();
        race.tick(new Input.Release(0, Button.RIGHT), new Input.Release(0, Button.DOWN));
        race.ticks(60);
        assertThat(race.walker(0).cell())
                .isEqualTo(new Cell(4, 3))
                .isEqualTo(race.server.racer(0).cell());
        race.tap(Direction.UP);
        assertThat(race.walker(0).cell()).isEqualTo(new Cell(4, 2));
    }

    @Test
    void aStalledPanelLosesNoTimeOnTheClock() {
        race.stall(119);
        race.tick();
        assertThat(race.client.timeLeft()).contains(Duration.ofSeconds(28));
    }

    @Test
    void aRivalWalksOnWithoutStoppingBetweenBatches() {
        List<Walker.Motion> motions = new ArrayList<>();
        for (int tick = 0; tick < 140; tick++) {
            if (tick % Walker.STEP_TICKS == 0) {
                race.stepRival(tick % 2 == 0 ? Direction.UP : Direction.DOWN);
            }
            race.tick();
            motions.add(race.walker(1).motion());
        }
        assertThat(motions.subList(motions.indexOf(Walker.Motion.STEPPING), 140))
                .containsOnly(Walker.Motion.STEPPING);
    }

    @Test
    void aRivalWhoNeverPausesIsCaughtUpWith() {
        for (Direction step : Routes.toGoal(DistantRace.SEED)) {
            race.stepRival(step);
            race.ticks(Race.STEP_TICKS);
        }
        race.ticks(Ticks.PER_SECOND);
        assertThat(race.walker(1).cell()).isEqualTo(Board.GOAL);
        assertThat(race.client.timeLeft().orElseThrow()).isLessThan(Duration.ofSeconds(5));
    }

    @Test
    void aRivalsLeavingDoesNotUndoAStepOnItsWay() {
        race.tap(Direction.RIGHT);
        race.server.leave(1);
        race.client.receive(race.state());
        assertThat(race.client.entrants().get(1).racer().hasLeft()).isTrue();
        assertThat(race.walker(0).cell()).isEqualTo(new Cell(3, 2));
    }

    @Test
    void aBrokenConnectionHoldsThePlayerAndANewOneGoesOnFromTheServersState() {
        race.tap(Direction.RIGHT);
        race.ticks(30);
        race.tap(Direction.UP);
        race.cut();
        race.ticks(30);
        race.tap(Direction.LEFT);
        race.ticks(30);
        assertThat(race.sent).hasSize(2);
        assertThat(race.client.hitch()).isPresent();

        race.client.receive(race.state());
        race.tap(Direction.DOWN);
        assertThat(race.sent).last().isEqualTo(new Request.Move(2, Direction.DOWN));
        assertThat(race.walker(0).cell()).isEqualTo(new Cell(3, 3));
        assertThat(race.client.hitch()).isEmpty();
    }

    @Test
    void onlyTheServersResultEndsTheRaceEvenWithAStepIntoAPortalUnanswered() {
        race.ticks(Race.RACE_TICKS - 25);
        race.tick(new Input.Press(0, Button.RIGHT), new Input.Press(0, Button.DOWN));
        race.ticks(22);
        race.cut();
        race.ticks(60);
        assertThat(race.client.ending()).isEmpty();
        race.client.receive(new Notice.RaceResult(
                1,
                List.of(
                        new Notice.Placing(1, 1, "Racer", 1, false, 0, 1000),
                        new Notice.Placing(0, 0, "Racer", 2, false, -1, 999))));
        assertThat(race.client.ending().orElseThrow().outcome()).isEqualTo(Outcome.LOST);
        assertThat(race.client.score(0)).isEqualTo(999);
        assertThat(race.client.game().isLive()).isTrue();
    }
}
