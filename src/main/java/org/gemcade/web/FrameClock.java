package org.gemcade.web;

import java.util.function.IntConsumer;
import org.gemcade.engine.session.TickClock;
import org.teavm.jso.browser.Window;

/** Asks the browser for frames: one for each change, and a chain of them while ticks are needed. */
final class FrameClock {
    private final TickClock ticks = new TickClock();
    private final IntConsumer frame;
    private boolean running;
    private boolean fresh;
    private boolean requested;
    private boolean stale;

    FrameClock(IntConsumer frame) {
        this.frame = frame;
    }

    void setRunning(boolean run) {
        fresh |= run && !running;
        running = run;
        if (run) {
            request();
        }
    }

    /** Asks for a frame whether a tick is due or not. */
    void requestFrame() {
        stale = true;
        request();
    }

    private void request() {
        if (!requested) {
            requested = true;
            Window.requestAnimationFrame(this::fire);
        }
    }

    /** A frame that throws asks for no next one. */
    private void fire(double millis) {
        requested = false;
        long nanos = (long) (millis * 1e6);
        if (fresh) {
            fresh = false;
            ticks.reset(nanos);
        }
        int due = running ? ticks.ticksDue(nanos) : 0;
        if (due > 0 || stale) {
            stale = false;
            frame.accept(due);
        }
        if (running) {
            request();
        }
    }
}
