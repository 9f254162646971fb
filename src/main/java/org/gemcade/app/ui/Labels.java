package org.gemcade.app.ui;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.Locale;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.plaf.basic.BasicHTML;
import org.gemcade.engine.io.Plain;

/** Labels in the application's styles, and a guard that keeps a user's text from being read as HTML. */
public final class Labels {
    private Labels() {}

    /** Returns text that any label, list, tooltip or dialog shows as it is, even if it starts with {@code <html>}. */
    public static String plain(String text) {
        String printable = Plain.printable(text);
        return BasicHTML.isHTMLString(printable) ? " " + printable : printable;
    }

    /** Returns the heading of a group of controls. */
    public static JLabel heading(String text) {
        JLabel label = new JLabel(asHeading(text));
        label.putClientProperty(FlatClientProperties.STYLE_CLASS, "heading");
        return label;
    }

    /** Returns text as a heading shows it. */
    public static String asHeading(String text) {
        return plain(text.toUpperCase(Locale.ROOT));
    }

    /** Returns the label of a control, which also names it for a screen reader. */
    public static JLabel naming(String text, JComponent control) {
        JLabel label = new JLabel(plain(text));
        label.setLabelFor(control);
        return label;
    }
}
