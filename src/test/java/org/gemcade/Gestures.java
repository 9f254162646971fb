package org.gemcade;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.event.FocusEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.world.Player;

/** Keys, clicks and focus for a panel that has no window. A key method tells whether the event was consumed. */
final class Gestures {
    /** Enough for one step of the gem game's player. */
    static final int STEP_TICKS = Player.STEP_TICKS + 2;

    private Gestures() {}

    /** Returns a gem game on a level that is given as its lines. */
    static GemGame game(String... lines) {
        return new GemGame(Level.parse(String.join("\n", lines)).withMonsters(0));
    }

    static boolean press(Component panel, int keyCode) {
        return key(panel, KeyEvent.KEY_PRESSED, keyCode, 0);
    }

    static boolean release(Component panel, int keyCode) {
        return key(panel, KeyEvent.KEY_RELEASED, keyCode, 0);
    }

    static boolean tap(Component panel, int keyCode) {
        boolean consumed = press(panel, keyCode);
        release(panel, keyCode);
        return consumed;
    }

    static void stepRight(GamePanel panel) {
        tap(panel, KeyEvent.VK_RIGHT);
        panel.frame(STEP_TICKS);
    }

    static boolean key(Component panel, int id, int keyCode, int modifiers) {
        KeyEvent event = new KeyEvent(panel, id, 0, modifiers, keyCode, KeyEvent.CHAR_UNDEFINED);
        KeyboardFocusManager.getCurrentKeyboardFocusManager().redispatchEvent(panel, event);
        return event.isConsumed();
    }

    static void click(Component panel, int button) {
        panel.dispatchEvent(new MouseEvent(
                panel, MouseEvent.MOUSE_PRESSED, 0, InputEvent.getMaskForButton(button), 5, 5, 1, false, button));
        panel.dispatchEvent(new MouseEvent(panel, MouseEvent.MOUSE_RELEASED, 0, 0, 5, 5, 1, false, button));
    }

    static void loseFocus(Component panel) {
        KeyboardFocusManager.getCurrentKeyboardFocusManager()
                .redispatchEvent(panel, new FocusEvent(panel, FocusEvent.FOCUS_LOST));
    }
}
