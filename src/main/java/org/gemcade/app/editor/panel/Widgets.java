package org.gemcade.app.editor.panel;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import javax.swing.JToggleButton;
import javax.swing.KeyStroke;
import javax.swing.text.DefaultCaret;
import org.gemcade.app.ui.Command;

/** Small controls in the editor's style. */
public final class Widgets {
    private static final String TINT = "mix($Component.accentColor,$Panel.background,40%)";

    /** The style of a toggle button: tinted while it is on, lightly enough for the text's own colour. */
    static final String CHOSEN = "selectedBackground: " + TINT + "; toolbar.selectedBackground: " + TINT;

    /** The style of a refusal: a red that can be read in both themes. */
    static final String REFUSAL = "foreground: mix(#f33,$Label.foreground,65%)";

    private static final String SOFT = "foreground: $Gemcade.softInk";

    private Widgets() {}

    /** Returns a button whose tooltip gives the command's name and shortcut. With an empty text it is a toolbar's. */
    public static JButton button(Command command, String text) {
        return dress(command.button(), command, text);
    }

    /** Returns such a button for a command that is on or off. */
    public static JToggleButton toggle(Command command, String text) {
        JToggleButton button = new JToggleButton(command);
        button.setMnemonic(0);
        button.putClientProperty(FlatClientProperties.STYLE, CHOSEN);
        return dress(button, command, text);
    }

    private static <B extends AbstractButton> B dress(B button, Command command, String text) {
        String name = command.plainName().replace("…", "");
        button.setHideActionText(true);
        button.setText(text);
        button.setRequestFocusEnabled(false);
        button.setToolTipText(
                command.getValue(Action.ACCELERATOR_KEY) instanceof KeyStroke keys
                        ? name + "  (" + spell(keys) + ")"
                        : name);
        button.getAccessibleContext().setAccessibleName(name);
        if (text.isEmpty()) {
            // The menus have them all, so Tab need not pass each one.
            button.setFocusable(false);
            button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        }
        return button;
    }

    private static String spell(KeyStroke keys) {
        String modifiers = InputEvent.getModifiersExText(keys.getModifiers());
        return (modifiers.isEmpty() ? "" : modifiers + "+") + KeyEvent.getKeyText(keys.getKeyCode());
    }

    /** Returns a label for text that matters less. */
    static JLabel softLabel(String text) {
        JLabel label = new JLabel(text);
        label.putClientProperty(FlatClientProperties.STYLE, SOFT);
        return label;
    }

    /** Returns text that wraps, matters less, and is never read as HTML. */
    static JTextArea paragraph(int lines) {
        JTextArea text = new JTextArea(lines, 0);
        text.setEditable(false);
        text.setFocusable(false);
        text.setLineWrap(true);
        text.setWrapStyleWord(true);
        text.setOpaque(false);
        text.setBorder(BorderFactory.createEmptyBorder());
        text.putClientProperty(FlatClientProperties.STYLE, SOFT);
        // Otherwise each new text scrolls its pane.
        ((DefaultCaret) text.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        // Its height follows from its width, which it learns only after the layout has asked for the height.
        text.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                text.revalidate();
            }
        });
        return text;
    }

    /** Makes a control scroll into view when Tab reaches it. */
    static void revealOnFocus(JComponent control) {
        control.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                control.scrollRectToVisible(new Rectangle(control.getSize()));
            }
        });
    }
}
