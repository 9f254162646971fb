package org.gemcade.app.settings;

import static org.gemcade.app.text.Wording.say;

import java.awt.Window;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.Labels;
import org.gemcade.swing.input.NumberPad;
import org.jspecify.annotations.Nullable;

/** Lists the keys, and rebinds one: press its button, then the new key. Changes apply at once. */
final class KeysDialog extends JDialog {
    private static final String ADVICE = "launcher.keys.advice";

    private final KeyBindings bindings;
    private final Map<Binding, JButton> buttons = new EnumMap<>(Binding.class);
    private final JLabel advice = new JLabel();
    private @Nullable Binding waiting;

    KeysDialog(@Nullable Window owner, KeyBindings bindings) {
        super(owner, say("launcher.keys.title"), ModalityType.DOCUMENT_MODAL);
        this.bindings = bindings;
        JPanel content = new JPanel(new MigLayout("insets 16, gap 24 14", "", "[top]"));
        content.add(group(say("launcher.keys.one"), EnumSet.range(Binding.UP, Binding.RIGHT)));
        content.add(group(say("launcher.keys.two"), EnumSet.range(Binding.UP2, Binding.RIGHT2)));
        content.add(group(say("launcher.keys.both"), EnumSet.range(Binding.ACTION, Binding.MUTE)), "wrap");
        JButton close = new JButton(new Command(say("ui.close"), this::dispose));
        content.add(advice, "span, split 3, growx, wmin 0, aligny center, gapright 12");
        content.add(new JButton(new Command(say("launcher.keys.defaults"), this::reset)), "gapright 6");
        content.add(close, "gapleft 0");
        setContentPane(content);
        getRootPane().setDefaultButton(close);
        getRootPane()
                .registerKeyboardAction(
                        close.getAction(), KeyStroke.getKeyStroke("ESCAPE"), JComponent.WHEN_IN_FOCUSED_WINDOW);
        setDefaultCloseOperation(DISPOSE_ON_CLOSE);
        setResizable(false);
        await(null, ADVICE);
        pack();
        setLocationRelativeTo(owner);
    }

    private JComponent group(String heading, Set<Binding> members) {
        JPanel group = new JPanel(new MigLayout("insets 0, wrap 2, gap 10 5", "[][116!, fill]"));
        group.add(Labels.heading(heading), "span");
        for (Binding binding : members) {
            JButton button = new KeyButton(binding);
            buttons.put(binding, button);
            group.add(Labels.naming(binding.label(), button));
            group.add(button);
        }
        return group;
    }

    private void reset() {
        bindings.reset();
        await(null, ADVICE);
    }

    private void await(@Nullable Binding binding, String adviceKey) {
        waiting = binding;
        advice.setText(say(adviceKey));
        buttons.forEach((each, button) -> button.setText(
                each == binding
                        ? say("launcher.keys.press")
                        : nameOf(bindings.keyOf(each).getKeyCode())));
    }

    /** AWT names keys in the system's language, which suits those that have their name printed on them. */
    private static String nameOf(int keyCode) {
        return switch (keyCode) {
            case KeyEvent.VK_UP -> "↑";
            case KeyEvent.VK_DOWN -> "↓";
            case KeyEvent.VK_LEFT -> "←";
            case KeyEvent.VK_RIGHT -> "→";
            case KeyEvent.VK_SPACE -> say("launcher.keys.space");
            default -> KeyEvent.getKeyText(keyCode);
        };
    }

    /** While it waits it takes every key, even those that would press it or close the dialog. */
    private final class KeyButton extends JButton {
        private final Binding binding;

        KeyButton(Binding binding) {
            this.binding = binding;
            addActionListener(event -> await(binding, "launcher.keys.escape"));
            addFocusListener(new FocusAdapter() {
                @Override
                public void focusLost(FocusEvent event) {
                    if (waiting == binding) {
                        await(null, ADVICE);
                    }
                }
            });
        }

        @Override
        protected void processKeyEvent(KeyEvent event) {
            if (waiting != binding || event.getID() != KeyEvent.KEY_PRESSED) {
                super.processKeyEvent(event);
                return;
            }
            event.consume();
            int keyCode = NumberPad.locked(event.getKeyCode(), event.getKeyLocation());
            if (keyCode == KeyEvent.VK_ESCAPE || bindings.rebind(binding, keyCode)) {
                await(null, ADVICE);
            } else {
                advice.setText(say("launcher.keys.refused"));
            }
        }
    }
}
