package org.gemcade.app.lobby.parts;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.BorderFactory;
import javax.swing.JTextArea;
import javax.swing.text.DefaultCaret;

/** Plain text that wraps. It can be selected and copied only where it is made focusable. */
public final class Paragraph extends JTextArea {
    /** Creates a paragraph in the usual ink. */
    public Paragraph(String text) {
        setEditable(false);
        setFocusable(false);
        setLineWrap(true);
        setWrapStyleWord(true);
        setOpaque(false);
        setBorder(BorderFactory.createEmptyBorder());
        setText(text);
    }

    /** Returns a paragraph that matters less. */
    public static Paragraph soft(String text) {
        Paragraph paragraph = new Paragraph(text);
        paragraph.putClientProperty(FlatClientProperties.STYLE, Styles.SOFT);
        return paragraph;
    }

    @Override
    public void updateUI() {
        super.updateUI();
        // A caret that follows new text would scroll the page to it.
        ((DefaultCaret) getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
    }
}
