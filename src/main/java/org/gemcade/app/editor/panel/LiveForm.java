package org.gemcade.app.editor.panel;

import static org.gemcade.app.text.Wording.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.editor.draft.Document;
import org.gemcade.app.editor.tool.DraftEditor;
import org.gemcade.app.ui.Labels;
import org.gemcade.engine.FormatException;
import org.jspecify.annotations.Nullable;

/** A form on the document. Every key takes effect at once, and a run of typing is one step of the history. */
abstract class LiveForm extends JPanel {
    final DraftEditor draftEditor;
    private final List<Field> fields = new ArrayList<>();
    private final JTextArea complaint = Widgets.paragraph(0);
    private Document shown;
    private int shownLevel;
    private @Nullable Document beforeTyping;
    private boolean filling;

    LiveForm(DraftEditor draftEditor, String heading) {
        super(new MigLayout("insets 0, fillx, gap 8 5, wrap 2, novisualpadding, hidemode 3", "[64:pref][grow, fill]"));
        this.draftEditor = draftEditor;
        shown = draftEditor.document();
        add(Labels.heading(heading), "span, gapleft 2");
    }

    /** Adds a field. {@code change} refuses a value with a {@link FormatException} whose message starts with the label. */
    JTextField row(String label, String help, Supplier<String> value, BiFunction<Document, String, Document> change) {
        Field field = new Field(value, change);
        field.text.setToolTipText(help);
        field.text.getDocument().addDocumentListener(field);
        field.text.addFocusListener(field);
        fields.add(field);
        row(label, field.text);
        return field.text;
    }

    void row(String label, JComponent control) {
        Widgets.revealOnFocus(control);
        add(Labels.naming(label, control), "gapleft 2");
        add(control, "width 0:0:");
    }

    /** Ends the form, and has it follow the document from now on. */
    void finish() {
        complaint.putClientProperty(FlatClientProperties.STYLE, Widgets.REFUSAL);
        add(complaint, "span, growx, width 0:0:, gapleft 2");
        draftEditor.onChange(() -> {
            if (!draftEditor.document().equals(shown) || draftEditor.current() != shownLevel) {
                fill();
            }
        });
        fill();
    }

    /** Shows what the document holds. */
    void fill() {
        shown = draftEditor.document();
        shownLevel = draftEditor.current();
        beforeTyping = null;
        filling = true;
        fields.forEach(Field::fill);
        filling = false;
        complaint.setVisible(false);
    }

    private final class Field extends FocusAdapter implements DocumentListener {
        private final JTextField text = new JTextField();

        private final Supplier<String> value;
        private final BiFunction<Document, String, Document> change;

        Field(Supplier<String> value, BiFunction<Document, String, Document> change) {

            this.value = value;
            this.change = change;
        }

        void fill() {
            if (!text.getText().equals(value.get())) {
                text.setText(value.get());
                text.setCaretPosition(0);
            }
            text.putClientProperty(FlatClientProperties.OUTLINE, null);
        }

        /** A value that is refused leaves the document as it was before the typing began. */
        private void take() {
            Document from = beforeTyping == null ? draftEditor.document() : beforeTyping;
            beforeTyping = from;
            String refusal = "";
            try {
                shown = change.apply(from, text.getText());
            } catch (FormatException refused) {
                shown = from;
                refusal = say("editor.sentence", refused.text());
            }
            complaint.setText(refusal);
            complaint.setVisible(!refusal.isEmpty());
            text.putClientProperty(
                    FlatClientProperties.OUTLINE, refusal.isEmpty() ? null : FlatClientProperties.OUTLINE_ERROR);
            draftEditor.amend(from, shown);
        }

        @Override
        public void insertUpdate(DocumentEvent event) {
            changedUpdate(event);
        }

        @Override
        public void removeUpdate(DocumentEvent event) {
            changedUpdate(event);
        }

        @Override
        public void changedUpdate(DocumentEvent event) {
            if (!filling) {
                take();
            }
        }

        /** The field goes back to what the document holds. */
        @Override
        public void focusLost(FocusEvent event) {
            if (!event.isTemporary()) {
                LiveForm.this.fill();
            }
        }
    }
}
