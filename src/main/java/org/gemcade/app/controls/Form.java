package org.gemcade.app.controls;

import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.ui.Labels;

/** A column of controls in the control panel's style: headings, labelled rows and rows of buttons. */
public final class Form extends JPanel {
    private final SidebarWidgets widgets;

    /** Creates an empty form. */
    public Form(SidebarWidgets widgets) {
        super(new MigLayout("insets 0, fillx, gap 6 5, wrap 2, novisualpadding", "[][grow, fill]"));
        this.widgets = widgets;
        setOpaque(false);
    }

    /** Starts a group under a phrase, with any small buttons at the end of the heading's line. */
    public Form heading(String key, JComponent... buttons) {
        String gap = getComponentCount() == 0 ? "" : ", gaptop 10";
        add(widgets.heading(key), "span, growx, gapleft 2, split " + (buttons.length + 1) + gap);
        for (JComponent button : buttons) {
            add(button, "gapleft 0" + gap);
        }
        return this;
    }

    /** Adds a control with its label. */
    public Form row(Supplier<String> name, JComponent control) {
        JLabel label = Labels.naming("", control);
        widgets.worded(() -> label.setText(Labels.plain(name.get())));
        add(label, "gapleft 2, wmin pref");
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

    /** Adds controls side by side, each as wide as it needs to be, and the first with what is left. */
    public Form packed(JComponent first, JComponent... others) {
        add(first, "span, growx, wmin 0, split " + (others.length + 1));
        for (JComponent control : others) {
            add(control, "growx 0, growy, gapleft 6");
        }
        return this;
    }
}
