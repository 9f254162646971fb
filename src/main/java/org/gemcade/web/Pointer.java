package org.gemcade.web;

import org.gemcade.engine.Phase;
import org.gemcade.engine.session.InputRouter;
import org.gemcade.engine.session.Session;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Passes mouse, pen and finger to the session. In a game that is steered by arrows, a finger may also swipe. */
final class Pointer {
    interface PointerEvent extends MouseEvent {
        @JSProperty
        int getPointerId();

        @JSProperty
        String getPointerType();
    }

    /** A finger that travels further than this, in CSS pixels, is dragging and not tapping. */
    private static final int TAP_SLOP_PIXELS = 10;

    /** What the pointer that is down is doing. */
    private enum Grip {
        NONE,
        /** A finger on a start, pause or result screen: it counts if it lifts in place, and may be scrolling the page. */
        TAP,
        /** Such a finger once it has moved, whether or not the page could follow. */
        DRAG,
        POINT,
        SWIPE
    }

    private final HTMLElement host;
    private final Screen screen;
    private final Session session;
    private final InputRouter router;
    private final Runnable changed;
    private final Swipe swipe;
    private Grip grip = Grip.NONE;
    private int pointerId;
    private int downX;
    private int downY;

    Pointer(HTMLElement host, Screen screen, Session session, Runnable changed) {
        this.host = host;
        this.screen = screen;
        this.session = session;
        this.changed = changed;
        router = session.router();
        swipe = new Swipe(router);
    }

    /** Tells whether a finger plays the game. Otherwise it scrolls the page, and only a tap is the game's. */
    static boolean wantsFingers(Session session) {
        return session.phase() == Phase.PLAYING && !session.isReplay();
    }

    void listen() {
        on("pointerdown", this::down);
        on("pointermove", this::move);
        on("pointerup", event -> lift(event, true));
        on("pointercancel", event -> lift(event, false));
        on("pointerleave", event -> {
            router.pointerLeft();
            changed.run();
        });
    }

    private void on(String type, EventListener<PointerEvent> listener) {
        screen.canvas().addEventListener(type, listener);
    }

    /** The newest pointer takes over, so that two thumbs can take turns. */
    private void down(PointerEvent event) {
        if (event.getButton() != MouseEvent.LEFT_BUTTON) {
            return;
        }
        if (grip != Grip.NONE) {
            router.pointerCancelled();
            release();
        }
        pointerId = event.getPointerId();
        boolean finger = !event.getPointerType().equals("mouse");
        if (finger && !wantsFingers(session)) {
            grip = Grip.TAP;
            downX = event.getClientX();
            downY = event.getClientY();
            return;
        }
        Dom.focus(host);
        if (!finger) {
            grip = Grip.POINT;
            router.pointerMoved(x(event), y(event));
            router.pointerDown(x(event), y(event));
        } else if (router.fingerDown(x(event), y(event))) {
            grip = Grip.SWIPE;
            swipe.begin(event.getClientX(), event.getClientY());
        } else {
            grip = Grip.POINT;
        }
        Dom.capture(screen.canvas(), event);
        changed.run();
    }

    private void move(PointerEvent event) {
        if (grip != Grip.NONE && event.getPointerId() != pointerId) {
            return;
        }
        if (grip == Grip.TAP) {
            grip = isInPlace(event) ? Grip.TAP : Grip.DRAG;
        } else if (grip == Grip.SWIPE) {
            swipe.moveTo(event.getClientX(), event.getClientY());
            changed.run();
        } else if (grip != Grip.DRAG && router.pointerMoved(x(event), y(event))) {
            changed.run();
        }
    }

    private void lift(PointerEvent event, boolean meant) {
        if (grip == Grip.NONE || event.getPointerId() != pointerId) {
            return;
        }
        if (meant && grip == Grip.TAP && isInPlace(event) && !wantsFingers(session)) {
            Dom.focus(host);
            router.pointerDown(x(event), y(event));
        } else if (meant) {
            move(event);
        } else {
            router.pointerCancelled();
        }
        release();
        changed.run();
    }

    private boolean isInPlace(PointerEvent event) {
        return Math.max(Math.abs(event.getClientX() - downX), Math.abs(event.getClientY() - downY)) <= TAP_SLOP_PIXELS;
    }

    private void release() {
        grip = Grip.NONE;
        swipe.end();
        router.pointerUp();
    }

    private int x(PointerEvent event) {
        return (int) (share(screen.canvas(), event, true) * screen.canvas().getWidth());
    }

    private int y(PointerEvent event) {
        return (int) (share(screen.canvas(), event, false) * screen.canvas().getHeight());
    }

    /** Returns how far across or down the canvas an event is. Its offset allows for any transform, but not for zoom. */
    @JSBody(
            params = {"canvas", "event", "across"},
            script = """
            if ((canvas.currentCSSZoom || 1) == 1) {
                return across ? event.offsetX / canvas.clientWidth : event.offsetY / canvas.clientHeight;
            }
            var box = canvas.getBoundingClientRect();
            return across ? (event.clientX - box.left) / box.width : (event.clientY - box.top) / box.height;
            """)
    private static native double share(HTMLElement canvas, PointerEvent event, boolean across);
}
