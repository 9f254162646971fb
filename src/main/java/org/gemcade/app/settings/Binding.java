package org.gemcade.app.settings;

import static org.gemcade.app.text.Wording.say;

import java.util.Locale;
import javax.swing.KeyStroke;

/** An action that a player can put on another key. Its second keys, such as the number pad, stay as they are. */
enum Binding {
    UP("launcher.keys.up", "UP"),
    DOWN("launcher.keys.down", "DOWN"),
    LEFT("launcher.keys.left", "LEFT"),
    RIGHT("launcher.keys.right", "RIGHT"),
    UP2("launcher.keys.up", "W"),
    DOWN2("launcher.keys.down", "S"),
    LEFT2("launcher.keys.left", "A"),
    RIGHT2("launcher.keys.right", "D"),
    ACTION("launcher.keys.action", "SPACE"),
    PAUSE("launcher.keys.pause", "P"),
    HINT("launcher.keys.hint", "H"),
    UNDO("launcher.keys.undo", "U"),
    RESTART("launcher.keys.restart", "R"),
    MAP("launcher.keys.map", "L"),
    MUTE("launcher.keys.mute", "M");

    private final String phrase;
    private final String defaultKey;

    Binding(String phrase, String defaultKey) {
        this.phrase = phrase;
        this.defaultKey = defaultKey;
    }

    String label() {
        return say(phrase);
    }

    /** Returns its name in the panel's action map. */
    String action() {
        return name().toLowerCase(Locale.ROOT);
    }

    KeyStroke defaultKey() {
        return KeyStroke.getKeyStroke(defaultKey);
    }
}
