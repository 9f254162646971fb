package org.gemcade.app.lobby.parts;

import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** A note on a coloured ground that stays for as long as it is true, and takes no room while it has no text. */
public final class Callout extends JPanel {
    private final Paragraph words = new Paragraph("");

    /** Creates an empty note in one of the theme's styles: news, warning or failure. */
    public Callout(String styleClass) {
        super(new MigLayout("insets 8 12 8 12, fill"));
        Styles.classed(this, styleClass);
        add(words, "growx, width 0:100:");
        setVisible(false);
    }

    /** Shows a text, or hides the note if it is empty. */
    public void setText(String text) {
        words.setText(text);
        setVisible(!text.isEmpty());
    }
}
