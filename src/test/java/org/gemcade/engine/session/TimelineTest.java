package org.gemcade.engine.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.gemcade.engine.Game;
import org.gemcade.engine.Phase;
import org.gemcade.engine.Rng;
import org.gemcade.engine.draw.Box;
import org.gemcade.games.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimelineTest {
    private static final Box BOX = new Box(0, 0, 1020, 20);

    private Session session;
    private final List<List<Integer>> scoresByTick = new ArrayList<>();

    /** Mashes buttons to the end of a round, and then watches that. */
    private void watch(String setup) {
        Game game = Games.parse(setup);
        session = new Session(game, () -> 7);
        session.start();
        Rng rng = new Rng(1);
        while (session.phase() != Phase.OVER) {
            Control control = rng.pick(List.of(Control.LEFT, Control.RIGHT, Control.UP, Control.DOWN, Control.ACTION));
            session.router().press(control);
            session.router().release(control);
            if (scoresByTick.size() == session.runner().recording().ticks()) {
                scoresByTick.add(session.scores());
            }
            session.tick();
        }
        session.watch(game, session.takeResults().get(0).replay().orElseThrow());
        session.takeEvents();
    }

    private int dragTo(int thousandths) {
        session.timeline().drag(BOX, 10 + thousandths);
        while (session.timeline().isSeeking()) {
            session.tick();
        }
        return session.runner().recording().ticks();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gems time=20 lives=99",
                "moles mode=arcade size=2",
                "match3 mode=goals",
                "connect4 players=2",
                "maze skill=hard"
            })
    void everyGameCanBeDraggedToAnyMomentAndBackFromItsEnd(String setup) {
        watch(setup);
        int length = scoresByTick.size();
        for (int place : new int[] {800, 300, 310, 0, 999}) {
            int tick = dragTo(place);
            assertThat(tick).isEqualTo((int) ((long) length * place / 1000));
            assertThat(session.scores()).isEqualTo(scoresByTick.get(tick));
        }
        dragTo(5000);
        assertThat(session.phase()).isEqualTo(Phase.OVER);
        int middle = dragTo(500);
        session.tick();
        assertThat(session.runner().recording().ticks())
                .as("it waits while it is held")
                .isEqualTo(middle);
        assertThat(session.takeEvents()).as("and makes no sound").isEmpty();
        session.timeline().letGo();
        session.tick();
        assertThat(session.runner().recording().ticks()).isEqualTo(middle + 1);
        assertThat(session.takeResults()).isEmpty();
    }

    @Test
    void theArrowsSkipAndAPausedReplayStaysPaused() {
        watch("moles time=30");
        session.router().press(Control.RIGHT);
        session.router().press(Control.RIGHT);
        session.tick();
        session.setPaused(true);
        session.router().press(Control.LEFT);
        session.tick();
        assertThat(session.runner().recording().ticks()).isEqualTo(Timeline.SKIP_TICKS);
        assertThat(session.phase()).isEqualTo(Phase.PAUSED);
    }
}
