package org.gemcade.app.connect4;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import javax.swing.JTextField;
import org.gemcade.games.connect4.ConnectFourGame;

/** A field for a player's name, which reports when it is left or Enter is pressed. */
final class NameField extends JTextField {
    /** The person's name, while the computer has the seat. */
    private String setAside = "";

    NameField(Runnable edited, Runnable entered) {
        putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Name");
        addActionListener(event -> {
            edited.run();
            entered.run();
        });
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                if (!event.isTemporary()) {
                    edited.run();
                }
            }
        });
    }

    /** Shows a person's name. */
    void showPerson(String name) {
        setText(name);
        setEnabled(true);
    }

    /** Shows that the computer has the seat, and keeps the person's name for their return. */
    void showComputer() {
        if (isEnabled()) {
            setAside = getText();
        }
        setText("Computer");
        setEnabled(false);
    }

    /** Returns the person's name on one line, cut to the length that the game takes. */
    String playerName() {
        String name =
                (isEnabled() ? getText() : setAside).replaceAll("\\p{Cc}", " ").strip();
        int length = Math.min(ConnectFourGame.MAX_NAME_LENGTH, name.codePointCount(0, name.length()));
        return name.substring(0, name.offsetByCodePoints(0, length));
    }
}
