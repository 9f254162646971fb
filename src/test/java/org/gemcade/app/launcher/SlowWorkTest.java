package org.gemcade.app.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gemcade.testing.EventThread.await;
import static org.gemcade.testing.EventThread.get;
import static org.gemcade.testing.EventThread.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.gemcade.GamePanel;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Level;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SlowWorkTest {
    private final LauncherServices services =
            get(() -> LauncherServices.around(new GamePanel(), path -> {}, (question, proceed) -> true));
    private final AtomicBoolean stopped = new AtomicBoolean();
    private final List<String> answers = new ArrayList<>();

    @BeforeEach
    void startWorkThatAnswersOnlyWhenItIsTooLate() {
        AtomicBoolean started = new AtomicBoolean();
        run(() -> services.jobs()
                .start(
                        "Thinking…",
                        (cancelled, progress) -> {
                            started.set(true);
                            while (!cancelled.getAsBoolean()) {
                                LockSupport.parkNanos(1_000_000);
                            }
                            stopped.set(true);
                            return Optional.of("late");
                        },
                        answers::add));
        await("the work has begun", started::get);
    }

    @AfterEach
    void theWorkStopsAndItsAnswerIsDropped() {
        await("the work has stopped", stopped::get);
        assertThat(get(() -> List.copyOf(answers))).isEmpty();
        assertThat(get(services.notices()::text)).isEmpty();
    }

    @Test
    void theNoticeBarOffersToCancel() {
        await("the bar shows", () -> services.notices().text().equals("Thinking…"));

        new User(services.notices()).click("Cancel");

        assertThat(get(services.jobs()::isBusy)).isFalse();
    }

    @Test
    void goingOnToAnotherGameCancels() {
        run(() -> services.panel().setGame(new GemGame(Level.parse("pg"))));

        assertThat(get(services.jobs()::isBusy)).isFalse();
    }
}
