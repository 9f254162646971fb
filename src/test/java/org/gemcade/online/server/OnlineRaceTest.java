package org.gemcade.online.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;
import org.gemcade.engine.Ticks;
import org.gemcade.games.maze.rules.Board;
import org.gemcade.games.maze.rules.Bot;
import org.gemcade.games.maze.rules.Race;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Request;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OnlineRaceTest extends LobbyContract {
    private static final Duration COUNTDOWN = Duration.ofSeconds(3);
    private static final Duration WHOLE_RACE = Duration.ofSeconds(33);

    private TestServer venue;
    private Client ann;
    private Client bob;
    private Notice.RaceState start;

    @BeforeEach
    void startARace(@TempDir Path folder) throws IOException {
        venue = open(ServerOptions.in(folder));
        ann = venue.guest("Ann");
        bob = venue.guest("Bob");
        start = TestServer.startRace(ann, bob);
    }

    @AfterEach
    void stop() {
        venue.close();
    }

    @Test
    void movesCountOnlyAfterTheCountdownAndInsideTheAreaButAllAreAnswered() {
        assertThat(start.countdownTicks()).isEqualTo(Race.COUNTDOWN_TICKS);
        assertThat(step(ann, 1, Direction.UP)).isEqualTo(new Notice.Step(0, 1, Direction.UP, 2, 2, 0));

        venue.clock.advance(COUNTDOWN.plusSeconds(1));
        step(ann, 2, Direction.UP);
        step(ann, 3, Direction.UP);
        Notice.Step blocked = step(ann, 4, Direction.UP);

        assertThat(blocked).isEqualTo(new Notice.Step(0, 4, Direction.UP, 2, 0, 2));
        assertThat(stepsUntil(bob, 4)).hasSize(4).endsWith(blocked);
    }

    @Test
    void aBurstOfMovesIsWalkedAtTheCappedPaceAndTheExcessIsRefused() {
        venue.clock.advance(COUNTDOWN.plusSeconds(1));
        for (int seq = 1; seq <= 40; seq++) {
            ann.send(new Request.Move(seq, seq % 2 == 0 ? Direction.UP : Direction.DOWN));
        }
        List<Notice.Step> atOnce = stepsUntil(bob, 32);
        venue.clock.advance(Duration.ofMillis(300));
        List<Notice.Step> later = stepsUntil(bob, 35);

        assertThat(atOnce).hasSize(32).last().extracting(Notice.Step::moves).isEqualTo(Race.SAVED_STEPS);
        assertThat(later).extracting(Notice.Step::moves).containsExactly(5, 6, 7);
    }

    @Test
    void theFirstFinisherCutsTheClockAndBothAreScoredOnce() {
        runToTheGoal(bob);
        venue.clock.advance(Duration.ofSeconds(5));

        Notice.RaceResult result = ann.next(Notice.RaceResult.class);
        assertThat(result.placings())
                .containsExactly(
                        new Notice.Placing(1, bob.self.player(), "Bob", 1, true, 2, 1002),
                        new Notice.Placing(0, ann.self.player(), "Ann", 2, false, -1, 999));
        assertThat(bob.next(Notice.RaceResult.class)).isEqualTo(result);
        assertThat(ann.next(Notice.InRoom.class).members())
                .extracting(Notice.Member::score)
                .containsExactly(999, 1002);

        venue.clock.advance(WHOLE_RACE);
        Notice.Profile profile = bob.ask(new Request.ShowProfile(), Notice.Profile.class);
        assertThat(profile.score()).isEqualTo(1002);
        assertThat(profile.races()).extracting(Notice.PastRace::points).containsExactly(2);
    }

    @Test
    void aDroppedRacerResumesWithTheWholeRaceAndGoesOn() {
        venue.clock.advance(COUNTDOWN);
        step(bob, 1, Direction.LEFT);
        bob.connection.drop();
        ann.next(Notice.InRoom.class, room -> !room.members().get(1).connected());
        venue.clock.advance(Duration.ofSeconds(25));
        step(ann, 1, Direction.DOWN);

        Client back = venue.resume(bob);

        assertThat(back.next(Notice.RaceState.class))
                .isEqualTo(new Notice.RaceState(
                        start.race(),
                        1,
                        0,
                        5 * Ticks.PER_SECOND,
                        List.of(
                                new Notice.Racer(ann.self.player(), "Ann", 2, 3, 1, 1, false),
                                new Notice.Racer(bob.self.player(), "Bob", 1, 2, 1, 1, false)),
                        List.of(0, 1)));
        assertThat(step(back, 2, Direction.LEFT).x()).isZero();
    }

    @Test
    void aRacerWhoComesBackAfterTheEndLearnsTheResult() {
        bob.connection.drop();
        ann.next(Notice.InRoom.class, room -> !room.members().get(1).connected());
        venue.clock.advance(WHOLE_RACE);
        Notice.RaceResult result = ann.next(Notice.RaceResult.class);

        assertThat(venue.resume(bob).next(Notice.RaceResult.class)).isEqualTo(result);
    }

    @Test
    void leavingCountsAsNotFinishingEvenAfterLoggingOut() {
        bob.ask(new Request.LogOut(), Notice.SignedOut.class);
        assertThat(ann.next(Notice.RaceState.class).racers())
                .extracting(Notice.Racer::left)
                .containsExactly(false, true);

        runToTheGoal(ann);

        assertThat(ann.next(Notice.RaceResult.class).placings())
                .last()
                .isEqualTo(new Notice.Placing(1, bob.self.player(), "Bob", 2, false, -1, 999));
    }

    @Test
    void aRaceThatAllHaveLeftIsStillScored() {
        ann.ask(new Request.LeaveRoom(), Notice.InLobby.class);
        bob.ask(new Request.LeaveRoom(), Notice.InLobby.class);

        assertTimeoutPreemptively(Client.PATIENCE, () -> {
            while (bob.ask(new Request.ShowProfile(), Notice.Profile.class).score() != 999) {
                venue.clock.advance(Duration.ofSeconds(1));
            }
        });
    }

    @Test
    void aRoomInARaceTakesNobodyInAndCanRaceAgainAfterwards() {
        long room = bob.heard.stream()
                .filter(Notice.InRoom.class::isInstance)
                .map(notice -> ((Notice.InRoom) notice).room())
                .findFirst()
                .orElseThrow();
        assertThat(venue.guest("Cy").refusalOf(new Request.JoinRoom(room))).isEqualTo(Problem.RACE_RUNNING);
        assertThat(ann.refusalOf(new Request.StartRace())).isEqualTo(Problem.RACE_RUNNING);

        venue.clock.advance(WHOLE_RACE);
        bob.next(Notice.RaceResult.class);
        assertThat(ann.refusalOf(new Request.StartRace())).isEqualTo(Problem.NOT_READY);
        bob.send(new Request.SetReady(true));
        bob.catchUp();
        ann.send(new Request.SetReady(true));

        assertThat(ann.ask(new Request.StartRace(), Notice.RaceState.class).race())
                .isNotEqualTo(start.race());
    }

    /** Walks from portal to portal. No maze needs more than 3 tries an area, so time cannot run out. */
    private void runToTheGoal(Client racer) {
        venue.clock.advance(COUNTDOWN);
        Bot bot = new Bot(1);
        Cell here = Board.START;
        int seq = 0;
        while (!here.equals(Board.GOAL)) {
            venue.clock.advance(Duration.ofMillis(850));
            do {
                Direction direction = bot.next(here);
                racer.send(new Request.Move(++seq, direction));
                here = here.step(direction);
            } while (!Board.isPortal(here));
            List<Notice.Step> steps = stepsUntil(racer, seq);
            Notice.Step last = steps.get(steps.size() - 1);
            here = new Cell(last.x(), last.y());
        }
    }

    private static Notice.Step step(Client racer, int seq, Direction direction) {
        racer.send(new Request.Move(seq, direction));
        Predicate<Notice.Step> sent = step -> step.seq() == seq && step.direction() == direction;
        return racer
                .next(Notice.RaceUpdate.class, update -> update.steps().stream().anyMatch(sent))
                .steps()
                .stream()
                .filter(sent)
                .findFirst()
                .orElseThrow();
    }

    private static List<Notice.Step> stepsUntil(Client viewer, int seq) {
        List<Notice.Step> steps = new ArrayList<>();
        while (steps.stream().noneMatch(step -> step.seq() == seq)) {
            steps.addAll(viewer.next(Notice.RaceUpdate.class).steps());
        }
        return steps;
    }
}
