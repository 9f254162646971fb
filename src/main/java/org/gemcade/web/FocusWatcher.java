package org.gemcade.web;

import java.util.ArrayList;
import java.util.List;
import org.gemcade.engine.Phase;
import org.gemcade.engine.session.Session;
import org.gemcade.engine.session.SessionDriver;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Pauses a game that loses the focus, but not to one of the page's own buttons for it. A button takes the focus before
 * its click is told, so the pause waits for the end of the click, and is dropped if that called the game.
 */
final class FocusWatcher {
    private final HTMLElement host;
    private final Session session;
    private final SessionDriver driver;
    private final List<Runnable> removals = new ArrayList<>();
    private boolean clicking;
    private boolean called;
    private boolean pauseDue;

    /** Whether one of the page's buttons for the game has the focus, and so stands in for it. */
    private boolean lent;

    /** Whether the game is paused for want of the focus alone. */
    private boolean pausedHere;

    FocusWatcher(HTMLElement host, Session session, SessionDriver driver) {
        this.host = host;
        this.session = session;
        this.driver = driver;
        host.addEventListener("blur", this::blur);
        host.addEventListener("focus", event -> {
            lent = false;
            driver.refresh();
        });
    }

    void arrive() {
        leave();
        listen("pointerdown", event -> called = false);
        listen("mousedown", event -> {
            clicking = ((MouseEvent) event).getButton() == MouseEvent.LEFT_BUTTON;
            pauseDue |= lent;
        });
        listen("focusout", event -> {
            if (lent && !clicking) {
                // By then the focus may have come back to the game.
                Window.setTimeout(this::pauseIfLent, 0);
            }
        });
        listen("mouseup", event -> Window.setTimeout(this::endClick, 0));
        // After these no release arrives.
        listen("dragstart", event -> endClick());
        listen("contextmenu", event -> endClick());
        listen("blur", event -> {
            if (event.getTarget() == event.getCurrentTarget()) {
                endClick();
            }
        });
    }

    void leave() {
        removals.forEach(Runnable::run);
        removals.clear();
        lent = false;
        clicking = false;
        pauseDue = false;
    }

    /** Notes that the page has called the game, and tells whether nothing but the focus had it paused. */
    boolean noteCall() {
        boolean waiting = pausedHere;
        called = true;
        pausedHere = false;
        return waiting;
    }

    /** Forgets why the game was paused once it is not. */
    void notePhase() {
        pausedHere &= session.phase() == Phase.PAUSED;
    }

    private void listen(String type, EventListener<Event> listener) {
        removals.add(Dom.listenFirst(Dom.view(host), type, listener)::call);
    }

    private void blur(Event event) {
        if (clicking && !leadsToTyping(event)) {
            pauseDue = true;
            driver.letGo(false);
        } else {
            pause();
        }
    }

    private void endClick() {
        boolean due = pauseDue && !called && !Dom.isFocused(host);
        lent = pauseDue && called && !Dom.isFocused(host);
        clicking = false;
        pauseDue = false;
        if (due) {
            pause();
        }
    }

    private void pauseIfLent() {
        if (lent) {
            pause();
        }
    }

    private void pause() {
        lent = false;
        pausedHere |= session.phase() == Phase.PLAYING;
        driver.letGo(true);
    }

    @JSBody(params = "event", script = """
            return !!event.relatedTarget && event.relatedTarget.matches(':read-write, select, gemcade-game');
            """)
    private static native boolean leadsToTyping(Event event);
}
