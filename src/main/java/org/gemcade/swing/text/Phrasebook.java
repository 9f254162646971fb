package org.gemcade.swing.text;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.swing.InputMap;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import org.gemcade.engine.Game;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.session.Session;
import org.jspecify.annotations.Nullable;

/**
 * The phrase for each key, in a component's locale: the host's, else the game's, else the shared one. {@code key.pause}
 * and its like name the keys that are bound now.
 */
public final class Phrasebook implements UnaryOperator<String> {
    private static final String KEY_PREFIX = "key.";
    private static final List<Integer> ARROWS =
            List.of(KeyEvent.VK_UP, KeyEvent.VK_LEFT, KeyEvent.VK_DOWN, KeyEvent.VK_RIGHT);

    private final JComponent panel;
    private @Nullable ResourceBundle overrides;

    private final Session session;
    private final Supplier<List<Game>> builtIn;
    private List<Object> loadedFor = List.of();
    private @Nullable Bundles bundles;

    /** {@code builtIn} gives the games whose phrases one that wraps another may need. */
    public Phrasebook(JComponent panel, Session session, Supplier<List<Game>> builtIn) {
        this.panel = panel;
        this.session = session;
        this.builtIn = builtIn;
    }

    public void setOverrides(@Nullable ResourceBundle overrides) {
        this.overrides = overrides;
    }

    @Override
    public String apply(String key) {
        if (overrides != null && overrides.containsKey(key)) {
            return overrides.getString(key);
        }
        return bundles().find(key).orElseGet(() -> switch (key) {
            case "key.move" -> steeringKeys("");
            case "key.move2" -> steeringKeys("2");
            default -> key.startsWith(KEY_PREFIX) ? name(stroke(key.substring(KEY_PREFIX.length()))) : key;
        });
    }

    private Bundles bundles() {
        Class<?> game = session.game().getClass();
        Locale locale = panel.getLocale();
        List<Object> wanted = List.of(game, session.parts(), locale, panel.isFocusable());
        if (bundles == null || !loadedFor.equals(wanted)) {
            loadedFor = wanted;
            Bundles keyed = Bundles.of(game, session::parts, builtIn, locale);
            bundles = panel.isFocusable() ? keyed : keyed.forTouch(locale);
        }
        return bundles;
    }

    private String steeringKeys(String suffix) {
        List<Optional<KeyStroke>> strokes = Stream.of("up", "left", "down", "right")
                .map(action -> stroke(action + suffix))
                .toList();
        if (strokes.stream()
                .flatMap(Optional::stream)
                .map(KeyStroke::getKeyCode)
                .toList()
                .equals(ARROWS)) {
            return apply("keys.arrows");
        }
        List<String> names = strokes.stream().map(this::name).toList();
        return String.join(names.stream().allMatch(name -> name.length() == 1) ? "" : "/", names);
    }

    private Optional<KeyStroke> stroke(String action) {
        InputMap keys = panel.getInputMap();
        KeyStroke[] all = keys.allKeys();
        return all == null
                ? Optional.empty()
                : Stream.of(all)
                        .filter(stroke -> action.equals(keys.get(stroke)))
                        .min(bestKnownFirst(keys));
    }

    /** Letters, as the keys that people know the actions by; then the host's own; then the main block before the pad. */
    private static Comparator<KeyStroke> bestKnownFirst(InputMap keys) {
        List<KeyStroke> hostsOwn = keys.size() == 0 ? List.of() : List.of(keys.keys());
        return Comparator.comparing((KeyStroke stroke) ->
                        stroke.getKeyCode() < KeyEvent.VK_A || stroke.getKeyCode() > KeyEvent.VK_Z)
                .thenComparing(stroke -> !hostsOwn.contains(stroke))
                .thenComparing(KeyStroke::getKeyCode);
    }

    private String name(Optional<KeyStroke> bound) {
        return bound.map(stroke -> {
                    String modifiers = InputEvent.getModifiersExText(stroke.getModifiers());
                    return (modifiers.isEmpty() ? "" : modifiers + "+") + name(stroke.getKeyCode());
                })
                .orElse("?");
    }

    /** The JDK names keys in the JVM's language, which need not be the panel's, so the usual ones have phrases. */
    private String name(int keyCode) {
        String constant = KeyStroke.getKeyStroke(keyCode, 0).toString().replace("pressed ", "");
        return Text.of("keys." + constant.toLowerCase(Locale.ROOT))
                .orElse(KeyEvent.getKeyText(keyCode))
                .in(this);
    }
}
