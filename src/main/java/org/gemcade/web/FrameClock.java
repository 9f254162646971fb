package org.gemcade.web;

import java.util.function.IntConsumer;
import org.gemcade.engine.session.TickClock;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.AnimationFrameCallback;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** Asks the browser for frames: one for each change, and a chain of them while ticks are needed. */
final class FrameClock {
    private final TickClock ticks = new TickClock();
    private final HTMLElement host;
    private final IntConsumer frame;
    private boolean running;
    private boolean fresh;
    private boolean stale;

    /** The window that owes a frame. One that the element has left may be closed, and never pay. */
    private @Nullable Window asked;

    FrameClock(HTMLElement host, IntConsumer frame) {
        this.host = host;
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
        Window view = Dom.view(host);
        if (view != asked) {
            asked = view;
            requestFrame(view, millis -> {
                if (view == asked) {
                    fire(millis);
                }
            });
        }
    }

    @JSBody(
            params = {"view", "callback"},
            script = "view.requestAnimationFrame(callback);")
    private static native void requestFrame(Window view, AnimationFrameCallback callback);

    /** A frame that throws asks for no next one. */
    private void fire(double millis) {
        asked = null;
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
