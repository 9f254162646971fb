package org.gemcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gemcade.testing.EventThread.await;
import static org.gemcade.testing.EventThread.get;
import static org.gemcade.testing.EventThread.run;

import java.awt.event.KeyEvent;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.Timer;
import org.gemcade.engine.Phase;
import org.gemcade.games.connect4.ConnectFourGame;
import org.gemcade.games.connect4.Skill;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** While nothing moves, a panel runs no timer and no search, and paints nothing. Its own timer brings it to rest. */
class RestTest {
    private static final int WATCH_MILLIS = 80;

    private final GamePanel panel = get(GamePanel::new);
    private final Monitor monitor = get(() -> Monitor.showing(panel, 320, 240, 1));
    private final Monkey monkey = new Monkey(panel, 3);

    @AfterEach
    void close() {
        run(monitor::close);
    }

    @ParameterizedTest
    @EnumSource
    void everyGameRestsWhenReadyPausedHiddenAndOver(Sample sample) {
        run(() -> panel.setGame(sample.brief()));
        assertRests(Phase.READY);

        interrupt(() -> panel.setPaused(true));
        assertRests(Phase.PAUSED);

        interrupt(() -> panel.setVisible(false));
        assertRests(Phase.PAUSED);
        run(panel::start);
        assertRests(Phase.PLAYING);

        run(() -> {
            panel.setVisible(true);
            monkey.finishRound();
        });
        assertRests(Phase.OVER);
    }

    @Test
    void connectFourRestsWhileAPersonThinks() {
        run(() -> panel.setGame(Sample.CONNECT4.brief()));
        interrupt(() -> Gestures.tap(panel, KeyEvent.VK_SPACE));

        assertRests(Phase.PLAYING);
    }

    @Test
    void connectFourRestsOnceTheComputerHasAnswered() {
        run(() -> panel.setGame(new ConnectFourGame().withComputer(Skill.EASY).withSeed(1)));
        interrupt(() -> Gestures.tap(panel, KeyEvent.VK_SPACE));

        assertRests(Phase.PLAYING);
    }

    /** Does something while the game is on the move. */
    private void interrupt(Runnable step) {
        run(() -> {
            panel.start();
            Gestures.tap(panel, KeyEvent.VK_RIGHT);
            panel.frame(2);
            assertThat(panel.isTicking()).isTrue();
            step.run();
        });
    }

    private void assertRests(Phase phase) {
        await("timer and search stop while " + phase, () -> !panel.isTicking() && Threads.noneSearches());
        run(monitor::takePaintedArea);
        letAnyFrameFire();

        assertThat(get(panel::getPhase)).isEqualTo(phase);
        assertThat(get(panel::isTicking)).as("a timer runs while %s", phase).isFalse();
        assertThat(get(monitor::takePaintedArea))
                .as("pixels painted while %s", phase)
                .isZero();
    }

    /** Swing fires timers in the order in which they fall due, so a frame's comes before this one. */
    private static void letAnyFrameFire() {
        AtomicBoolean fired = new AtomicBoolean();
        Timer later = new Timer(WATCH_MILLIS, event -> fired.set(true));
        later.setRepeats(false);
        later.start();
        await("a later timer fires", fired::get);
    }
}
