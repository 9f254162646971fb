package org.gemcade.web;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.Node;

/** The browser's calls that TeaVM has no binding for. */
final class Dom {
    @JSFunctor
    interface Callback extends JSObject {
        void call();
    }

    private Dom() {}

    static long randomSeed() {
        return (long) (Math.random() * 0x1p53);
    }

    /** Returns the day where the player is, counted from 1970-01-01. */
    @JSBody(script = """
            var now = new Date();
            return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86400000;
            """)
    static native int today();

    static void defaultAttribute(HTMLElement element, String name, String value) {
        if (!element.hasAttribute(name)) {
            element.setAttribute(name, value);
        }
    }

    static HTMLElement create(String tag) {
        return HTMLDocument.current().createElement(tag);
    }

    /** Returns the window that an element is in, which need not be the script's. */
    @JSBody(params = "element", script = "return element.ownerDocument.defaultView || window;")
    static native Window view(HTMLElement element);

    @JSBody(params = "element", script = "return element.isConnected;")
    static native boolean isConnected(HTMLElement element);

    @JSBody(params = "host", script = "return host.attachShadow({mode: 'open'});")
    static native Node attachShadow(HTMLElement host);

    /** A constructed sheet, unlike a style element, passes a content security policy. It is lost on leaving its document. */
    @JSBody(
            params = {"host", "css"},
            script = """
            var view = host.ownerDocument.defaultView;
            if (view && !host.shadowRoot.adoptedStyleSheets.length) {
                var sheet = new view.CSSStyleSheet();
                sheet.replaceSync(css);
                host.shadowRoot.adoptedStyleSheets = [sheet];
            }
            """)
    static native void style(HTMLElement host, String css);

    /** Hears an event before the page can stop it, and returns the way to stop listening. */
    @JSBody(
            params = {"target", "type", "listener"},
            script = """
            target.addEventListener(type, listener, true);
            return function() { target.removeEventListener(type, listener, true); };
            """)
    static native Callback listenFirst(EventTarget target, String type, EventListener<Event> listener);

    @JSBody(
            params = {"element", "changed"},
            script = """
            new MutationObserver(function() { changed(); })
                .observe(element, {attributes: true, childList: true, characterData: true, subtree: true});
            """)
    static native void observeMarkup(HTMLElement element, Callback changed);

    @JSBody(
            params = {"element", "type", "detail"},
            script = "element.dispatchEvent(new CustomEvent(type, {detail: detail, bubbles: true, composed: true}));")
    static native void fire(HTMLElement element, String type, JSObject detail);

    @JSBody(
            params = {"view", "query"},
            script = "return view.matchMedia(query);")
    static native EventTarget media(Window view, String query);

    @JSBody(params = "query", script = "return matchMedia(query).matches;")
    static native boolean matches(String query);

    /** Returns how much CSS {@code zoom} enlarges an element. */
    @JSBody(params = "element", script = "return element.currentCSSZoom || 1;")
    static native double zoom(HTMLElement element);

    @JSBody(params = "element", script = """
            return Array.from(element.querySelectorAll('*')).some(function(tag) {
                return String(tag) == '[object HTMLUnknownElement]';
            });
            """)
    static native boolean holdsUnknownTag(HTMLElement element);

    @JSBody(params = "text", script = "return text.normalize();")
    static native String composed(String text);

    @JSBody(params = "element", script = "return element.matches(':focus');")
    static native boolean isFocused(HTMLElement element);

    @JSBody(params = "element", script = "element.focus({preventScroll: true});")
    static native void focus(HTMLElement element);

    /** Only a real pointer can be captured, not one that a script made up. */
    @JSBody(
            params = {"element", "event"},
            script = "if (event.isTrusted) element.setPointerCapture(event.pointerId);")
    static native void capture(HTMLElement element, JSObject event);

    @JSBody(params = "element", script = "return parseFloat(getComputedStyle(element).fontSize);")
    static native double fontPixels(HTMLElement element);

    @JSBody(params = "element", script = "return getComputedStyle(element).fontFamily;")
    static native String fontFamily(HTMLElement element);

    @JSBody(params = "millis", script = "if (navigator.vibrate) navigator.vibrate(millis);")
    static native void vibrate(int millis);

    /** Returns a word that changes as the page loads its fonts. */
    @JSBody(script = "return document.fonts.status;")
    static native String fontStatus();
}
