package org.gemcade.online.server.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.gemcade.engine.Direction;
import org.gemcade.games.maze.rules.Bot;
import org.gemcade.games.maze.rules.Race;
import org.gemcade.games.maze.rules.Walker;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Request;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LaneTest {
    private final Race race = new Race(2, 5);
    private final List<Notice.Step> steps = new ArrayList<>();
    private final Lane lane = new Lane(race, 0, steps::add);
    private final Bot bot = new Bot(1);
    private int seq;

    @BeforeEach
    void countDown() {
        IntStream.range(0, Race.COUNTDOWN_TICKS).forEach(tick -> race.tick());
    }

    @Test
    void aScriptNeedsAsLongForSevenPortalsAsAPerson() {
        int ticks = 0;
        while (race.racer(0).moves() < 7 * 4) {
            if (steps.size() == seq) {
                lane.add(new Request.Move(++seq, bot.next(race.racer(0).cell())));
            } else {
                tick();
                ticks++;
            }
        }

        // A person takes 327 ticks.
        assertThat(ticks).isEqualTo(318);
    }

    @Test
    void aPersonsMovesNeverWait() {
        Walker walker = new Walker();
        while (!race.isOver() && race.racer(0).isRacing()) {
            walker.tick(event -> {});
            if (walker.isStanding()) {
                Direction direction = bot.next(walker.cell());
                walker.step(direction);
                lane.add(new Request.Move(++seq, direction));
                assertThat(race.racer(0).moves()).isEqualTo(seq);
                walker.leadTo(race.racer(0).cell());
            }
            tick();
        }

        assertThat(race.racer(0).hasFinished()).isTrue();
    }

    @Test
    void aMoveWhoseNumberDoesNotCountUpIsIgnored() {
        for (int number : List.of(-1, 0, 1, 1, Integer.MIN_VALUE, 3, 2)) {
            lane.add(new Request.Move(number, Direction.UP));
            IntStream.range(0, Race.STEP_TICKS).forEach(each -> tick());
        }

        assertThat(steps).extracting(Notice.Step::seq).containsExactly(1, 3);
        assertThat(race.racer(0).moves()).isEqualTo(2);
    }

    private void tick() {
        race.tick();
        lane.tick();
    }
}
