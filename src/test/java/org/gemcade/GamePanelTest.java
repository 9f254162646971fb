package org.gemcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.gemcade.Gestures.game;
import static org.gemcade.Gestures.stepRight;

import java.awt.event.MouseEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.swing.KeyStroke;
import org.gemcade.engine.Phase;
import org.gemcade.engine.Result;
import org.gemcade.games.gems.GemGame;
import org.gemcade.testing.EventThread;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The calls that a host makes, and what the panel does when it is out of sight. */
@ExtendWith(EventThread.class)
class GamePanelTest {
    private final GamePanel panel = new GamePanel(game("time: 10", "pgg"));

    @AfterEach
    void stop() {
        panel.setEnabled(false);
    }

    @Test
    void aNewPanelShowsTheGemGameAndStartsNothing() {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        GamePanel fresh = new GamePanel();

        assertThat(fresh.getGame()).isInstanceOf(GemGame.class);
        assertThat(fresh.getPhase()).isEqualTo(Phase.READY);
        assertThat(fresh.getGemsLeft()).isPositive();
        assertThat(fresh.isTicking()).isFalse();
        assertThat(fresh.isDisplayable()).isFalse();
        assertThat(before).containsAll(Thread.getAllStackTraces().keySet());
    }

    @Test
    void theGamesOptionsShowInTheGetters() {
        GemGame game = game("pgg", "ooo")
                .withLives(5)
                .withTimeLimit(Duration.ofSeconds(90))
                .withPlayers(2);
        panel.setGame(game);

        assertThat(panel.getGame()).isSameAs(game);
        assertThat(panel.getLives()).isEqualTo(5);
        assertThat(panel.getPlayerLives()).containsExactly(5, 5);
        assertThat(panel.getPlayerScores()).containsExactly(0, 0);
        assertThat(panel.getGemsLeft()).isEqualTo(2);
        assertThat(panel.getTimeLeft()).contains(Duration.ofSeconds(90));
        panel.setGame(game.withoutTimeLimit());
        assertThat(panel.getTimeLeft()).isEmpty();
    }

    @Test
    void aGameWithoutLivesOrGemsReportsZero() {
        panel.setGame(new ProbeGame());

        assertThat(panel.getLives()).isZero();
        assertThat(panel.getGemsLeft()).isZero();
    }

    @Test
    void theClockWaitsForTheStartAndStandsInAPause() {
        panel.frame(60);
        panel.setPaused(true);
        assertThat(panel.getPhase()).isEqualTo(Phase.READY);

        panel.start();
        panel.frame(60);
        panel.setPaused(true);
        panel.frame(600);
        assertThat(panel.isPaused()).isTrue();
        assertThat(panel.getTimeLeft()).contains(Duration.ofSeconds(9));
    }

    @Test
    void restartDropsTheRoundAndStartPlaysAgainAfterAResult() {
        stepRight(panel);
        panel.start();
        assertThat(panel.getScore()).isEqualTo(1);
        panel.restart();
        assertThat(panel.getScore()).isZero();

        stepRight(panel);
        stepRight(panel);
        assertThat(panel.getPhase()).isEqualTo(Phase.OVER);
        panel.start();
        assertThat(panel.getPhase()).isEqualTo(Phase.PLAYING);
        assertThat(panel.getGemsLeft()).isEqualTo(2);
    }

    @Test
    void badArgumentsAreRefusedAndChangeNothing() {
        stepRight(panel);

        assertThatThrownBy(() -> panel.setGame(null)).isInstanceOf(NullPointerException.class);
        assertThatThrownBy(() -> panel.setReplaySpeed(0)).isInstanceOf(IllegalArgumentException.class);
        for (double volume : new double[] {-0.1, 1.1, Double.NaN}) {
            assertThatThrownBy(() -> panel.setVolume(volume)).hasMessageContaining("from 0 to 1");
        }
        assertThat(panel.getScore()).isEqualTo(1);
        assertThat(panel.getVolume()).isEqualTo(0.8);
    }

    @Test
    void twoPanelsOnOneGameShareNothing() {
        GamePanel other = new GamePanel(panel.getGame());
        other.getInputMap().put(KeyStroke.getKeyStroke("RIGHT"), "none");
        other.getActionMap().get("right").setEnabled(false);
        stepRight(panel);

        assertThat(panel.getScore()).isEqualTo(1);
        assertThat(other.getScore()).isZero();
        assertThat(other.getPhase()).isEqualTo(Phase.READY);
    }

    @Test
    void aLeftClickStartsResumesAndPlaysAgainButNotAtOnce() {
        Gestures.click(panel, MouseEvent.BUTTON3);
        assertThat(panel.getPhase()).isEqualTo(Phase.READY);
        Gestures.click(panel, MouseEvent.BUTTON1);
        panel.setPaused(true);
        Gestures.click(panel, MouseEvent.BUTTON1);
        assertThat(panel.getPhase()).isEqualTo(Phase.PLAYING);

        panel.frame(600);
        Gestures.click(panel, MouseEvent.BUTTON1);
        assertThat(panel.getPhase()).isEqualTo(Phase.OVER);
        panel.frame(30);
        Gestures.click(panel, MouseEvent.BUTTON1);
        assertThat(panel.getPhase()).isEqualTo(Phase.PLAYING);
    }

    @Test
    void losingTheFocusPausesUnlessTheHostSaysOtherwise() {
        panel.start();
        Gestures.loseFocus(panel);
        assertThat(panel.isPaused()).isTrue();

        panel.setPausingOnFocusLoss(false);
        panel.start();
        Gestures.loseFocus(panel);
        assertThat(panel.isPaused()).isFalse();
    }

    @Test
    void disablingPausesAndEnablingDoesNotResume() {
        panel.start();
        panel.setEnabled(false);
        Gestures.click(panel, MouseEvent.BUTTON1);
        panel.setEnabled(true);

        assertThat(panel.isPaused()).isTrue();
        assertThat(panel.isTicking()).isFalse();
    }

    @Test
    void hidingPausesAndShowingDoesNotResume() {
        panel.start();
        panel.setVisible(false);
        panel.setVisible(true);

        assertThat(panel.isPaused()).isTrue();
        assertThat(panel.isTicking()).isFalse();
    }

    @Test
    void noTimerRunsWhileNothingMoves() {
        panel.start();
        assertThat(panel.isTicking()).isTrue();
        panel.setPaused(true);
        panel.frame(60);
        assertThat(panel.isTicking()).as("paused").isFalse();

        stepRight(panel);
        panel.start();
        panel.frame(900);
        assertThat(panel.getPhase()).isEqualTo(Phase.OVER);
        assertThat(panel.isTicking()).as("over").isFalse();

        panel.setGame(new ProbeGame());
        panel.start();
        panel.frame(60);
        assertThat(panel.isTicking()).as("waiting for a move").isFalse();
    }

    @Test
    void aFinishedRoundCanBeWatchedAndStepped() {
        List<Result> results = new ArrayList<>();
        panel.addGameListener(results::add);
        stepRight(panel);
        stepRight(panel);

        panel.watch(panel.getGame(), results.get(0).replay().orElseThrow());
        panel.stepReplay();
        assertThat(panel.isWatching()).isTrue();
        assertThat(panel.isPaused()).isTrue();
        assertThat(panel.getScore()).isZero();
        panel.start();
        panel.frame(60);
        assertThat(panel.getScore()).isEqualTo(2);
        assertThat(results).as("a replay is not a finished round").hasSize(1);
    }
}
