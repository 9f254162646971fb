package org.gemcade.app.ui;

import java.io.IOException;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.gemcade.app.text.Wording;
import org.gemcade.swing.work.Worker;
import org.jspecify.annotations.Nullable;

/** Runs slow work off the event thread, one piece at a time. The notice bar offers to cancel it and shows a failure. */
public final class BackgroundJobs {
    /** Quicker work ends before the bar appears, so that the window does not flicker. */
    private static final int QUIET_MILLIS = 300;

    private static final int PROGRESS_MILLIS = 100;

    /** Slow work. It may give up, with no answer, once {@code cancelled} is true. */
    @FunctionalInterface
    public interface Work<T> {
        /** Does the work, and may tell {@code progress} how much is done, from 0 to 1. An exception's message is shown to the user. */
        Optional<T> run(BooleanSupplier cancelled, DoubleConsumer progress) throws IOException;
    }

    private record Running(Worker worker, Timer announcement, Runnable givenUp) {}

    /** Written by the work, and read by the timer. */
    private static final class Gauge {
        volatile OptionalDouble done = OptionalDouble.empty();
    }

    private final NoticeBar notices;
    private @Nullable Running current;

    /** Creates a runner that reports to a notice bar. */
    public BackgroundJobs(NoticeBar notices) {
        this.notices = notices;
    }

    /** Starts work in place of any under way. Unless it is cancelled, {@code then} gets the answer on the event thread. */
    public <T> void start(String description, Work<T> work, Consumer<T> then) {
        start(description, work, then, () -> {});
    }

    /** Starts work as the other method does. If it fails or is cancelled, {@code givenUp} runs soon after. */
    public <T> void start(String description, Work<T> work, Consumer<T> then, Runnable givenUp) {
        cancel();
        // A worker of its own, or it would wait behind cancelled work that hangs on a slow disk.
        Worker worker = new Worker("gemcade-job", SwingUtilities::invokeLater);
        Gauge gauge = new Gauge();
        Timer announcement = new Timer(PROGRESS_MILLIS, event -> notices.busy(description, gauge.done, this::cancel));
        announcement.setInitialDelay(QUIET_MILLIS);
        announcement.start();
        current = new Running(worker, announcement, givenUp);
        worker.start(
                ticket -> work.run(ticket::isCancelled, share -> gauge.done = OptionalDouble.of(share)),
                answer -> {
                    end();
                    answer.ifPresent(then);
                },
                failure -> {
                    cancel();
                    notices.fail(Wording.reason(failure));
                });
    }

    /** Tells whether work is under way. */
    public boolean isBusy() {
        return current != null;
    }

    /** Stops the work under way, if any, and drops its answer. */
    public void cancel() {
        if (current != null) {
            SwingUtilities.invokeLater(current.givenUp());
            end();
        }
    }

    private void end() {
        Running ended = current;
        if (ended != null) {
            current = null;
            ended.announcement().stop();
            ended.worker().cancel();
            notices.clearBusy();
        }
    }
}
