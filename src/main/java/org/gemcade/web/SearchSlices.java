package org.gemcade.web;

import java.util.Optional;
import org.gemcade.engine.session.SearchQueue;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;

/** Runs a session's searches a few milliseconds at a time, so that the page draws and listens in between. */
final class SearchSlices {
    private static final double SLICE_MILLIS = 8;

    private final Runnable answered;
    private boolean scheduled;
    private Optional<SearchQueue> queue = Optional.empty();

    SearchSlices(Runnable answered) {
        this.answered = answered;
    }

    void serve(SearchQueue current) {
        queue = Optional.of(current);
        schedule();
    }

    private void schedule() {
        if (!scheduled && queue.flatMap(SearchQueue::next).isPresent()) {
            scheduled = true;
            Window.setTimeout(
                    () -> {
                        scheduled = false;
                        queue.flatMap(SearchQueue::next).ifPresent(this::work);
                    },
                    0);
        }
    }

    private void work(SearchQueue.Job<?> job) {
        double deadline = Performance.now() + SLICE_MILLIS;
        while (job.work()) {
            if (Performance.now() >= deadline) {
                schedule();
                return;
            }
        }
        job.deliver();
        answered.run();
    }
}
