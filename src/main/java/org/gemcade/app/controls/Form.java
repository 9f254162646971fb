package org.gemcade.app.controls;

import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.ui.Labels;

/** A column of controls in the control panel's style: headings, labelled rows and rows of buttons. */
public final class Form extends JPanel {
    /** Creates an empty form. */
    public Form() {
        super(new MigLayout("insets 0, fillx, gap 6 5, wrap 2, novisualpadding", "[][grow, fill]"));
        setOpaque(false);
    }

    /** Starts a group, with any small buttons at the end of the heading's line. */
    public Form heading(String text, JComponent... buttons) {
        String gap = getComponentCount() == 0 ? "" : ", gaptop 10";
        add(Labels.heading(text), "span, growx, gapleft 2, split " + (buttons.length + 1) + gap);
        for (JComponent button : buttons) {
            add(button, "gapleft 0" + gap);
        }
        return this;
    }

    /** Adds a control with its label. */
    public Form row(String label, JComponent control) {
        add(Labels.naming(label, control), "gapleft 2, wmin pref");
        add(control, "wmin 0");
        return this;
    }

    /** Adds controls side by side, equally wide. */
    public Form across(JComponent... controls) {
        JPanel line = new JPanel(new MigLayout("insets 0, fillx, gap 6, novisualpadding", "[fill, sizegroup]"));
        line.setOpaque(false);
        for (JComponent control : controls) {
            line.add(control, "width 0:0:, pushx");
        }
        add(line, "span, growx");
        return this;
    }

    /** Adds a control that takes the spare height, such as a list. */
    public Form tall(JComponent control) {
        add(control, "span, grow, pushy, width 0:0:, height 84:84:");
        return this;
    }
}
