package org.gemcade.web;

import org.gemcade.games.gems.Campaign;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** Defines {@code <gemcade-game>} when the script loads. */
public final class Main {
    @JSFunctor
    interface Factory extends JSObject {
        ElementApi create(HTMLElement host);
    }

    @JSFunctor
    interface Reporter extends JSObject {
        JSObject of(String text);
    }

    @JSFunctor
    interface Describer extends JSObject {
        JSObject of(String setup, String language);
    }

    @JSFunctor
    interface PictureSource extends JSObject {
        String of(String game);
    }

    private Main() {}

    /** Called by the script itself. */
    public static void main(String[] arguments) {
        Languages.noteOwnTag();
        define(
                GameElement::new,
                Reports::verify,
                Descriptions::picture,
                Descriptions::of,
                Languages::load,
                Attributes.kinds(),
                Descriptions.ids(),
                Campaign.standard().size());
    }

    /** Written without {@code class}, which TeaVM's parser lacks. A page may load the script twice. */
    @JSBody(
            params = {"create", "verify", "picture", "describe", "load", "kinds", "ids", "levels"},
            script = """
            if (customElements.get('gemcade-game')) return;
            var games = new WeakMap();
            var GemcadeGame = function() {
                var element = Reflect.construct(HTMLElement, [], GemcadeGame);
                games.set(element, create(element));
                return element;
            };
            var members = GemcadeGame.prototype;
            Object.setPrototypeOf(members, HTMLElement.prototype);
            Object.setPrototypeOf(GemcadeGame, HTMLElement);
            var property = function(name, get, set) {
                Object.defineProperty(members, name, {get: get, set: set});
            };
            var asking = function(name) {
                return function() { return games.get(this)[name](); };
            };
            ['disconnectedCallback', 'start', 'pause', 'restart'].forEach(function(name) {
                members[name] = function() { games.get(this)[name](); };
            });
            members.press = function(control) { games.get(this).press(String(control)); };
            members.next = function() { return !!games.get(this).next(); };
            ['phase', 'score', 'leftOff', 'error', 'table'].forEach(function(name) { property(name, asking(name)); });
            ['hasNext', 'loading'].forEach(function(name) {
                property(name, function() { return !!games.get(this)[name](); });
            });
            property('progress', asking('progress'), function(text) {
                games.get(this).takeProgress(text == null ? '' : String(text));
            });
            property('savedRound', asking('savedRound'), function(text) {
                if (text) games.get(this).takeSavedRound(String(text));
            });
            Object.keys(kinds).forEach(function(name) {
                property(name, name == 'level' ? asking(name) : function() {
                    var value = this.getAttribute(name);
                    if (kinds[name] == 'flag') return !!games.get(this).isOn(name);
                    return kinds[name] != 'text' && /^-?[0-9]{1,15}$/.test(value) ? Number(value) : value;
                }, function(value) {
                    if (value == null || value === false) this.removeAttribute(name);
                    else this.setAttribute(name, value === true ? '' : value);
                    if (name == 'level') games.get(this).chooseLevel();
                });
            });
            members.connectedCallback = function() {
                var element = this;
                // What a script set before the element was defined hides the property of that name.
                Object.keys(kinds).concat('progress', 'savedRound').forEach(function(name) {
                    if (!Object.hasOwn(element, name)) return;
                    var value = element[name];
                    delete element[name];
                    try {
                        element[name] = value;
                    } catch (refusal) {
                        reportError(refusal);
                    }
                });
                games.get(element).connectedCallback();
            };
            GemcadeGame.verify = function(replay) { return verify(String(replay)); };
            GemcadeGame.picture = function(game) { return picture(String(game)); };
            GemcadeGame.describe = function(setup, language) { return describe(String(setup), String(language)); };
            GemcadeGame._language = function(language) { return load(String(language)); };
            GemcadeGame.games = Object.freeze(ids);
            GemcadeGame.levels = levels;
            GemcadeGame._lobby = function(element, page) { return games.get(element).lobby(page); };
            customElements.define('gemcade-game', GemcadeGame);
            """)
    private static native void define(
            Factory create,
            Reporter verify,
            PictureSource picture,
            Describer describe,
            Reporter load,
            JSObject kinds,
            JSObject ids,
            int levels);
}
