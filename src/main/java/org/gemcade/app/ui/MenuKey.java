package org.gemcade.app.ui;

import static org.gemcade.app.text.Wording.say;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Optional;
import javax.swing.KeyStroke;

/** The modifier that a system's shortcuts take. */
public enum MenuKey {
    CONTROL("ui.key.control", "ctrl", InputEvent.CTRL_DOWN_MASK),
    /** The Mac's. */
    COMMAND("ui.key.command", "meta", InputEvent.META_DOWN_MASK);

    /** The Mac's own menu has it, and calls the quit handler. Bound here too, it would ask every question twice. */
    private static final KeyStroke SYSTEM_QUIT = KeyStroke.getKeyStroke(KeyEvent.VK_Q, InputEvent.META_DOWN_MASK);

    private final String phrase;
    private final String inKeyStroke;
    private final int mask;

    MenuKey(String phrase, String inKeyStroke, int mask) {
        this.phrase = phrase;
        this.inKeyStroke = inKeyStroke;
        this.mask = mask;
    }

    /** Returns the one of the system that this runs on. */
    public static MenuKey ofThisSystem() {
        return SystemInfo.isMacOS ? COMMAND : CONTROL;
    }

    /** Returns what texts call it. */
    public String label() {
        return say(phrase);
    }

    /** Tells whether it was down at a key or mouse event. */
    public boolean isDown(InputEvent event) {
        return (event.getModifiersEx() & mask) != 0;
    }

    /** Reads keys written as for {@link KeyStroke}, with {@code menu} for this modifier; empty if the system keeps them. */
    public Optional<KeyStroke> stroke(String keys) {
        return Optional.of(KeyStroke.getKeyStroke(keys.replace("menu", inKeyStroke)))
                .filter(stroke -> !stroke.equals(SYSTEM_QUIT));
    }
}
