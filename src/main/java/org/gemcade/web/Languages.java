package org.gemcade.web;

import java.util.HashMap;
import java.util.Map;
import org.gemcade.engine.io.PhraseFile;
import org.gemcade.engine.io.Translations;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * The translations, which a page loads only when it needs one. Each is a script, {@code lang/de.js}, that leaves its text
 * under a symbol. A script loads wherever Gemcade's own did: from a file, or from another origin.
 */
final class Languages {
    /** The tag that loaded Gemcade, which is known only while the script first runs. A module has none. */
    private static @Nullable JSObject ownTag;

    private static final Map<String, JSPromise<JSObject>> LOADS = new HashMap<>();
    private static final Map<String, Map<String, String>> LOADED = new HashMap<>();

    private Languages() {}

    static void noteOwnTag() {
        ownTag = currentScript();
    }

    /** Returns a language's phrases: none if it is English, unknown or not loaded. */
    static Map<String, String> phrases(String language) {
        String text = LOADED.containsKey(language) ? null : text(language);
        if (text != null) {
            LOADED.put(language, PhraseFile.parse(text));
        }
        return LOADED.getOrDefault(language, Map.of());
    }

    /** Loads a language once. The promise is also kept if that fails, and the words then stay English. */
    static JSPromise<JSObject> load(String language) {
        boolean wanted = Translations.LANGUAGES.contains(language) && text(language) == null;
        return LOADS.computeIfAbsent(language, any -> addScript(wanted ? ownTag : null, language));
    }

    /** Returns the language, without its region, of the nearest {@code lang} on or around an element. */
    @JSBody(params = "element", script = """
            var marked;
            while (element && !(marked = element.closest('[lang]'))) element = element.getRootNode().host;
            return marked ? marked.getAttribute('lang').trim().toLowerCase().split(/[-_]/)[0] : '';
            """)
    static native String of(HTMLElement element);

    /** Hears of every change to a {@code lang} that may be around an element, and returns the way to stop. */
    @JSBody(
            params = {"element", "changed"},
            script = """
            var observer = new MutationObserver(function() { changed(); });
            for (; element; element = element.getRootNode().host) {
                observer.observe(element.getRootNode(), {attributeFilter: ['lang'], subtree: true});
            }
            return function() { observer.disconnect(); };
            """)
    static native Dom.Callback observe(HTMLElement element, Dom.Callback changed);

    @JSBody(script = "return document.currentScript;")
    private static native @Nullable JSObject currentScript();

    @JSBody(params = "language", script = "return window[Symbol.for('gemcade.' + language)] || null;")
    private static native @Nullable String text(String language);

    @JSBody(
            params = {"own", "language"},
            script = """
            return new Promise(function(done) {
                if (!own || !own.src) return done();
                var script = document.createElement('script');
                script.nonce = own.nonce;
                script.onload = script.onerror = function() {
                    script.remove();
                    done();
                };
                script.src = new URL('lang/' + language + '.js', own.src);
                document.head.append(script);
            });
            """)
    private static native JSPromise<JSObject> addScript(@Nullable JSObject own, String language);
}
