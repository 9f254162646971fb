package org.gemcade.app.lobby.parts;

import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPasswordField;
import javax.swing.JTextField;
import org.gemcade.app.ui.Labels;
import org.gemcade.games.maze.view.Costume;

/** A page that asks for a few things on a card in its middle. Enter submits it, and it waits for the answer. */
public final class FormPage extends JPanel {
    private static final int PORTRAIT_SIZE = 44;

    private final JPanel card = Styles.card("insets 22 28 20 28, fillx, wrap, hidemode 3, gapy 4");
    private final Paragraph blurb;
    private final Callout fault = new Callout("failure");
    private final List<JTextField> fields = new ArrayList<>();
    private final JButton submit = Styles.primary("", this::submit);
    private BooleanSupplier action = () -> false;

    /** Creates a form with a title and a sentence or two below it. */
    public FormPage(String title, String text) {
        super(new BorderLayout());
        JPanel racers = Styles.clear("insets 0, gap 4");
        Stream.of(Costume.values()).forEach(costume -> racers.add(new JLabel(new Portrait(costume, PORTRAIT_SIZE))));
        JPanel middle = Styles.clear("insets 8, wrap, align center 35%, gapy 8");
        middle.add(racers, "alignx center");
        middle.add(card, "width 420!");
        add(Styles.scrolling(middle));
        blurb = Paragraph.soft(text);
        card.add(Styles.title(title));
        row(blurb);
    }

    /** Changes the text below the title. */
    public void setBlurb(String text) {
        blurb.setText(text);
    }

    /** Adds a labelled text field. */
    public JTextField field(String label) {
        return field(label, new JTextField());
    }

    /** Adds a labelled field for a password, which is emptied whenever the form is {@linkplain #wipe wiped}. */
    public JTextField password(String label) {
        return field(label, new JPasswordField());
    }

    private JTextField field(String label, JTextField field) {
        fields.add(Styles.roomy(field));
        field.addActionListener(event -> submit());
        return labelled(label, field);
    }

    /** Adds any control with a label. */
    public <C extends JComponent> C labelled(String label, C control) {
        card.add(Labels.naming(label, control), "gaptop 8");
        card.add(control, "growx, wmin 0");
        return control;
    }

    /** Adds a component across the card. */
    public void row(JComponent component) {
        card.add(component, "growx, width 0:100:, gaptop " + (component instanceof Callout ? 10 : 0));
    }

    /** Ends the form with its button and some links. The action tells whether there is now an answer to wait for. */
    public void finish(String verb, BooleanSupplier action, JButton... links) {
        this.action = action;
        submit.setText(verb);
        row(fault);
        card.add(submit, "growx, gaptop 14");
        JPanel line = Styles.clear("insets 0, gap 6, hidemode 3");
        List.of(links).forEach(line::add);
        card.add(line, "alignx center, gaptop 6");
    }

    private void submit() {
        if (submit.isEnabled()) {
            fault.setText("");
            submit.setEnabled(false);
            if (!action.getAsBoolean()) {
                submit.setEnabled(true);
            }
        }
    }

    /** Says what went wrong, and lets the user try again with what they typed. */
    public void fail(String message) {
        fault.setText(message);
        submit.setEnabled(true);
    }

    /** Shows this form in a stack of pages, ready for use, with the keyboard in its first empty field. */
    public void openIn(PageStack pageStack) {
        fail("");
        pageStack.display(this);
        Stream.<JComponent>concat(
                        fields.stream().filter(field -> field.getText().isEmpty()),
                        Stream.concat(fields.stream(), Stream.of(submit)))
                .findFirst()
                .ifPresent(JComponent::requestFocusInWindow);
    }

    /** Empties the passwords. */
    public void wipe() {
        fields.stream().filter(JPasswordField.class::isInstance).forEach(field -> field.setText(""));
    }
}
