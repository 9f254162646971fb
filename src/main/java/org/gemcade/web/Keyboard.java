package org.gemcade.web;

import java.util.Locale;
import org.gemcade.engine.Button;
import org.gemcade.engine.Phase;
import org.gemcade.engine.session.Control;
import org.gemcade.engine.session.Session;
import org.gemcade.engine.session.SessionDriver;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;

/** Turns key events into presses and releases. A key that the game does not take stays the page's. */
final class Keyboard {
    private final Session session;
    private final SessionDriver driver;

    Keyboard(Session session, SessionDriver driver) {
        this.session = session;
        this.driver = driver;
    }

    void down(Event event) {
        KeyboardEvent key = (KeyboardEvent) event;
        if (key.isMetaKey()) {
            // On a Mac no key-up arrives while Cmd is down, so what is held now would stay held.
            driver.letGo(false);
            return;
        }
        if (key.isRepeat() && driver.isHeld(key.getCode())) {
            key.preventDefault();
            return;
        }
        Control control = control(key.getKey(), key.getCode());
        if (control == null
                || key.isCtrlKey()
                || key.isAltKey()
                || !driver.router().takes(control)
                || isForScrolling(control)) {
            return;
        }
        key.preventDefault();
        if (!key.isRepeat()) {
            driver.keyDown(key.getCode(), control);
        }
    }

    /** A paused or finished round has no use for the arrows, unless its map is open. */
    private boolean isForScrolling(Control control) {
        return control.button().filter(Button.ARROWS::contains).isPresent()
                && (session.phase() == Phase.PAUSED || session.phase() == Phase.OVER)
                && !session.map().isOpen()
                && !session.isReplay();
    }

    void up(Event event) {
        driver.keyUp(((KeyboardEvent) event).getCode());
    }

    /** Letters go by what is printed on them; on a layout with other letters, such as Russian, by their place. So
     * does the number pad, whose keys call themselves arrows without Num Lock. */
    static @Nullable Control control(String key, String code) {
        boolean oneCharacter = key.length() == 1;
        boolean latin = oneCharacter && key.charAt(0) < 128 && Character.isLetter(key.charAt(0));
        boolean onPad = code.startsWith("Numpad") && !key.equals("Enter");
        String name = latin ? "Key" + key.toUpperCase(Locale.ROOT) : oneCharacter || onPad ? code : key;
        return switch (name) {
            case "ArrowUp" -> Control.UP;
            case "ArrowDown" -> Control.DOWN;
            case "ArrowLeft" -> Control.LEFT;
            case "ArrowRight" -> Control.RIGHT;
            case "KeyW", "Numpad8" -> Control.UP2;
            case "KeyS", "Numpad2", "Numpad5" -> Control.DOWN2;
            case "KeyA", "Numpad4" -> Control.LEFT2;
            case "KeyD", "Numpad6" -> Control.RIGHT2;
            case "Space" -> Control.ACTION;
            case "KeyH", "F2" -> Control.HINT;
            case "KeyU", "Backspace" -> Control.UNDO;
            case "KeyR", "F3" -> Control.RESTART;
            case "KeyP", "Pause" -> Control.PAUSE;
            case "KeyL", "F4" -> Control.MAP;
            case "Escape" -> Control.ESCAPE;
            case "Enter" -> Control.START;
            default -> null;
        };
    }
}
