package org.gemcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gemcade.Gestures.game;
import static org.gemcade.Gestures.stepRight;

import java.awt.event.KeyEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gemcade.engine.Outcome;
import org.gemcade.engine.Phase;
import org.gemcade.engine.Result;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Level;
import org.gemcade.testing.EventThread;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(EventThread.class)
class AnnouncerTest {
    private final GamePanel panel = new GamePanel(game("time: 10", "pghg"));
    private final List<Result> results = new ArrayList<>();

    @AfterEach
    void stop() {
        panel.setEnabled(false);
    }

    private List<String> changesOf(String property) {
        List<String> changes = new ArrayList<>();
        panel.addPropertyChangeListener(
                property, event -> changes.add(event.getOldValue() + ">" + event.getNewValue()));
        return changes;
    }

    private void win() {
        for (int step = 0; step < 3; step++) {
            stepRight(panel);
        }
    }

    @Test
    void propertiesFireOnRealChangeOnly() {
        List<String> score = changesOf("score");
        List<String> lives = changesOf("lives");
        List<String> gems = changesOf("gemsLeft");
        List<String> phase = changesOf("phase");
        panel.start();
        panel.start();
        panel.setPaused(true);
        panel.setPaused(true);
        panel.setPaused(false);
        win();
        panel.frame(60);

        assertThat(score).containsExactly("0>1", "1>2");
        assertThat(lives).containsExactly("3>4");
        assertThat(gems).containsExactly("2>1", "1>0");
        assertThat(phase).containsExactly("READY>PLAYING", "PLAYING>PAUSED", "PAUSED>PLAYING", "PLAYING>OVER");
    }

    @Test
    void timeLeftFiresWhenTheShownSecondChanges() {
        List<Object> times = new ArrayList<>();
        panel.addPropertyChangeListener("timeLeft", event -> times.add(event.getNewValue()));
        panel.start();
        for (int tick = 0; tick < 179; tick++) {
            panel.frame(1);
        }

        assertThat(times).containsExactly(Optional.of(Duration.ofSeconds(9)), Optional.of(Duration.ofSeconds(8)));
    }

    @Test
    void theGameFiresWhenSetAndWhenACampaignGoesOn() {
        List<Object> games = new ArrayList<>();
        panel.addPropertyChangeListener("game", event -> games.add(event.getNewValue()));
        GemGame campaign = new GemGame(Campaign.of(List.of(Level.parse("pg"), Level.parse("pgg"))));
        panel.setGame(campaign);
        panel.setGame(campaign);
        stepRight(panel);
        panel.frame(60);
        Gestures.tap(panel, KeyEvent.VK_ENTER);

        assertThat(games).containsExactly(campaign, panel.getGame());
        assertThat(panel.getGemsLeft()).isEqualTo(2);
    }

    @Test
    void eachFinishedRoundIsReportedOnceAndAnAbandonedOneNever() {
        panel.addGameListener(results::add);
        win();
        panel.frame(120);
        panel.start();
        stepRight(panel);
        panel.restart();
        panel.frame(900);

        assertThat(results).extracting(Result::outcome).containsExactly(Outcome.WON, Outcome.LOST);
        assertThat(results).extracting(Result::score).containsExactly(2, 0);
        assertThat(results).allMatch(result -> result.replay().isPresent());
    }

    @Test
    void listenersHearInTheOrderAddedUntilRemoved() {
        List<String> heard = new ArrayList<>();
        GameListener removed = result -> heard.add("removed");
        panel.addGameListener(result -> heard.add("first"));
        panel.addGameListener(removed);
        panel.addGameListener(result -> heard.add("second"));
        panel.removeGameListener(removed);
        win();

        assertThat(heard).containsExactly("first", "second");
    }

    @Test
    void aListenerThatThrowsIsReportedAndStopsNeitherTheGameNorTheOthers() {
        List<Throwable> reported = new ArrayList<>();
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> reported.add(failure));
        try {
            panel.addPropertyChangeListener("score", event -> {
                throw new IllegalStateException("score");
            });
            panel.addGameListener(result -> {
                throw new IllegalStateException("result");
            });
            List<String> score = changesOf("score");
            panel.addGameListener(results::add);
            win();

            assertThat(score).containsExactly("0>1", "1>2");
            assertThat(results).hasSize(1);
            assertThat(reported).extracting(Throwable::getMessage).containsExactly("score", "score", "result");
        } finally {
            Thread.currentThread().setUncaughtExceptionHandler(null);
        }
    }

    @Test
    void aListenerThatRestartsLeavesTheOthersAnUnbrokenStory() {
        panel.addPropertyChangeListener("phase", event -> {
            if (event.getNewValue() == Phase.OVER) {
                panel.restart();
            }
        });
        List<String> phase = changesOf("phase");
        List<String> score = changesOf("score");
        panel.addGameListener(results::add);
        win();

        assertThat(phase).containsExactly("READY>PLAYING", "PLAYING>OVER", "OVER>PLAYING");
        assertThat(score).containsExactly("0>1", "1>2", "2>0");
        assertThat(results).extracting(Result::score).containsExactly(2);
        assertThat(panel.isTicking()).isTrue();
    }

    @Test
    void aGameListenerMaySetAnotherGame() {
        GemGame next = game("pgggg");
        panel.addGameListener(result -> panel.setGame(next));
        panel.addGameListener(results::add);
        win();

        assertThat(results).extracting(Result::score).containsExactly(2);
        assertThat(panel.getGame()).isSameAs(next);
        assertThat(panel.getPhase()).isEqualTo(Phase.READY);
        assertThat(panel.isTicking()).isFalse();
    }
}
