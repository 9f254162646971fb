package org.gemcade.web;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.html.HTMLElement;

/** Watches whether an element can be seen, and at what size. It holds nothing outside it while it is off the page. */
final class VisibilityWatcher {
    /** An element that only touches the edge of what clips it counts as intersecting, so a share of it has to show. */
    private static final double LEAST_SHARE = 0.01;

    @JSFunctor
    private interface Sighting extends JSObject {
        void note(boolean inView);
    }

    private final HTMLElement host;
    private final Runnable left;
    private final Runnable changed;
    private final List<Runnable> removals = new ArrayList<>();
    private boolean onPage;
    private boolean inView;

    /** Calls {@code left} when the player can no longer see the game, and {@code changed} for the rest. */
    VisibilityWatcher(HTMLElement host, HTMLElement frame, Runnable left, Runnable changed) {
        this.host = host;
        this.left = left;
        this.changed = changed;
        // No observer tells of "visibility", so the style sheet gives the frame a transition on it.
        frame.addEventListener("transitionend", event -> {
            event.stopPropagation();
            look();
        });
    }

    boolean isAwake() {
        return inView && isDrawable() && isShown(host);
    }

    /** Tells whether it has a size, so that its picture can be ready for when it is scrolled to, or printed. */
    boolean isDrawable() {
        return onPage && host.getClientWidth() > 0 && host.getClientHeight() > 0;
    }

    boolean isOnPage() {
        return onPage;
    }

    /** Starts to watch in the element's window, which need not be the script's. */
    void arrive() {
        stopWatching();
        onPage = true;
        inView = true;
        listen(host.getOwnerDocument(), "visibilitychange", this::look);
        listen(Dom.media(Dom.view(host), Screen.REDUCED_MOTION), "change", this::look);
        // A query names one ratio, so each change needs a new one.
        String ratio = "(resolution: " + Dom.view(host).getDevicePixelRatio() + "dppx)";
        listen(Dom.media(Dom.view(host), ratio), "change", this::arrive);
        removals.add(observe(Dom.view(host), host, LEAST_SHARE, this::resized, seen -> {
            inView = seen;
            look();
        })::call);
    }

    void leave() {
        onPage = false;
        stopWatching();
        left.run();
    }

    private void listen(EventTarget target, String type, Runnable action) {
        removals.add(target.onEvent(type, event -> action.run())::dispose);
    }

    private void stopWatching() {
        removals.forEach(Runnable::run);
        removals.clear();
    }

    /** An element that has just appeared is told its size before it is told that it is in view. */
    private void resized() {
        (isDrawable() ? changed : left).run();
    }

    private void look() {
        (isAwake() ? changed : left).run();
    }

    @JSBody(params = "element", script = """
            return !element.ownerDocument.hidden
                && getComputedStyle(element).visibility == 'visible'
                && (!element.checkVisibility || element.checkVisibility());
            """)
    private static native boolean isShown(HTMLElement element);

    @JSBody(
            params = {"view", "element", "share", "resized", "sighting"},
            script = """
            var size = new view.ResizeObserver(function() { resized(); });
            var sight = new view.IntersectionObserver(function(entries) {
                var last = entries[entries.length - 1];
                sighting(last.isIntersecting && last.intersectionRatio >= share);
            }, {threshold: share});
            size.observe(element);
            sight.observe(element);
            return function() { size.disconnect(); sight.disconnect(); };
            """)
    private static native Dom.Callback observe(
            JSObject view, HTMLElement element, double share, Dom.Callback resized, Sighting sighting);
}
