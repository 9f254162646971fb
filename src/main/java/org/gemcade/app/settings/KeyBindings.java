package org.gemcade.app.settings;

import java.awt.event.KeyEvent;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.InputMap;
import javax.swing.KeyStroke;
import org.gemcade.GamePanel;

/** Keeps a panel's keys as the settings have them. No action is ever left without a key. */
final class KeyBindings {
    /** Keys that start, leave or belong to the menus, and keys that only modify others. */
    private static final Set<Integer> RESERVED = Set.of(
            KeyEvent.VK_UNDEFINED,
            KeyEvent.VK_ENTER,
            KeyEvent.VK_ESCAPE,
            KeyEvent.VK_TAB,
            KeyEvent.VK_F1,
            KeyEvent.VK_F8,
            KeyEvent.VK_F10,
            KeyEvent.VK_F11,
            KeyEvent.VK_SHIFT,
            KeyEvent.VK_CONTROL,
            KeyEvent.VK_ALT,
            KeyEvent.VK_ALT_GRAPH,
            KeyEvent.VK_META,
            KeyEvent.VK_WINDOWS,
            KeyEvent.VK_CAPS_LOCK,
            KeyEvent.VK_NUM_LOCK);

    private final GamePanel panel;
    private final Settings settings;

    KeyBindings(GamePanel panel, Settings settings) {
        this.panel = panel;
        this.settings = settings;
    }

    KeyStroke keyOf(Binding binding) {
        return settings.key(binding.action()).orElseGet(() -> defaultOf(binding));
    }

    /** Settings that have no key for restarting or for the map may have R or L for something else, and keep it. */
    private KeyStroke defaultOf(Binding binding) {
        if (binding != Binding.RESTART && binding != Binding.MAP) {
            return binding.defaultKey();
        }
        IntStream spares = binding == Binding.RESTART
                ? IntStream.of(KeyEvent.VK_F3, KeyEvent.VK_F5, KeyEvent.VK_F6)
                : IntStream.of(KeyEvent.VK_F4, KeyEvent.VK_F7, KeyEvent.VK_F9);
        return Stream.concat(Stream.of(binding.defaultKey()), spares.mapToObj(code -> KeyStroke.getKeyStroke(code, 0)))
                .filter(key -> Stream.of(Binding.values())
                        .noneMatch(other -> settings.key(other.action()).equals(Optional.of(key))))
                .findFirst()
                .orElse(binding.defaultKey());
    }

    /** Puts an action on a key, and tells whether that key may be used. An action that had the key gets the old one. */
    boolean rebind(Binding binding, int keyCode) {
        KeyStroke key = KeyStroke.getKeyStroke(keyCode, 0);
        if (RESERVED.contains(keyCode) || !key.equals(KeyStroke.getKeyStroke(nameOf(key)))) {
            return false;
        }
        Map<String, String> names = new HashMap<>();
        Stream.of(Binding.values())
                .filter(other -> keyOf(other).equals(key))
                .forEach(other -> names.put(other.action(), nameOf(keyOf(binding))));
        names.put(binding.action(), nameOf(key));
        settings.setKeys(names);
        apply();
        return true;
    }

    void reset() {
        settings.setKeys(Stream.of(Binding.values()).collect(Collectors.toMap(Binding::action, binding -> "")));
        apply();
    }

    void apply() {
        InputMap keys = panel.getInputMap();
        keys.clear();
        Stream.of(Binding.values()).forEach(binding -> keys.put(binding.defaultKey(), "none"));
        Stream.of(Binding.values()).forEach(binding -> keys.put(keyOf(binding), binding.action()));
        panel.repaint();
    }

    private static String nameOf(KeyStroke key) {
        return key.toString().replace("pressed ", "");
    }
}
