package org.gemcade.app.ui;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.ActionEvent;
import java.util.function.BiConsumer;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.KeyStroke;

/** Something that the user can do, from a menu, a button or a shortcut. */
public final class Command extends AbstractAction {
    private static final String PLAIN_NAME = "plainName";

    private final Runnable work;

    /** Creates a command. An {@code &} in its name stands before the mnemonic. */
    public Command(String name, Runnable work) {
        this.work = work;
        named(name);
    }

    /** Changes the name. An {@code &} in it stands before the mnemonic. */
    public Command named(String name) {
        MarkedName marked = MarkedName.of(name);
        // A button forgets the index with each new text, so it has to hear of it anew.
        putValue(DISPLAYED_MNEMONIC_INDEX_KEY, null);
        putValue(NAME, marked.text());
        putValue(PLAIN_NAME, marked.withoutMnemonic());
        putValue(MNEMONIC_KEY, marked.keyCode());
        putValue(DISPLAYED_MNEMONIC_INDEX_KEY, marked.index());
        return this;
    }

    /** Returns the name without the mnemonic that a Japanese menu adds. */
    public String plainName() {
        return (String) getValue(PLAIN_NAME);
    }

    /** Sets the icon that the command's buttons show. */
    public Command glyph(Glyph glyph) {
        putValue(LARGE_ICON_KEY, glyph.icon());
        return this;
    }

    /** Sets the shortcut, written as for {@link KeyStroke}, with {@code menu} for Ctrl or the Mac's Command key. */
    public Command shortcut(String keys) {
        putValue(ACCELERATOR_KEY, MenuKey.ofThisSystem().stroke(keys).orElse(null));
        return this;
    }

    /** Returns a button that takes no focus on a click, since that would pause the game. Tab still reaches it. */
    public JButton button() {
        return namedButton(JButton::setText);
    }

    /** Returns a button with a shorter text, and the full name as its tooltip. */
    public JButton button(String text) {
        JButton button = namedButton((named, name) -> {
            named.setToolTipText(name);
            named.getAccessibleContext().setAccessibleName(name);
        });
        button.setText(text);
        return button;
    }

    /** {@code naming} gives the button the command's name, and again whenever that changes. */
    private JButton namedButton(BiConsumer<JButton, String> naming) {
        JButton button = new JButton() {
            /** Mnemonics are for the menus: on buttons they would compete with the menu bar's. */
            @Override
            public void setMnemonic(int mnemonic) {}

            @Override
            public void setDisplayedMnemonicIndex(int index) {}

            @Override
            protected void actionPropertyChanged(Action action, String property) {
                super.actionPropertyChanged(action, property);
                if (property.equals(PLAIN_NAME)) {
                    naming.accept(this, plainName());
                }
            }
        };
        button.setHideActionText(true);
        button.setAction(this);
        button.setRequestFocusEnabled(false);
        naming.accept(button, plainName());
        return button;
    }

    /** Returns a borderless button that shows the glyph alone. */
    public JButton iconButton() {
        JButton button = button("");
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        return button;
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        work.run();
    }
}
