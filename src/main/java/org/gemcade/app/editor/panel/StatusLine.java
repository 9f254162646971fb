package org.gemcade.app.editor.panel;

import static org.gemcade.app.text.Wording.say;

import java.util.List;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.editor.canvas.BoardCanvas;
import org.gemcade.app.editor.draft.BrushNames;
import org.gemcade.app.editor.tool.DraftEditor;
import org.gemcade.app.editor.tool.ToolChoice;
import org.gemcade.app.ui.Command;

/** The strip below the board: how to use the tool in hand, the ways to turn a selection, where the cursor is, and the zoom. */
public final class StatusLine extends JPanel {
    private final JLabel hint = Widgets.softLabel("");
    private final JPanel turning = new JPanel(new MigLayout("insets 0, gap 0, novisualpadding, hidemode 3"));
    private final JLabel place = Widgets.softLabel("");

    public StatusLine(
            DraftEditor draftEditor,
            BoardCanvas canvas,
            Command zoomOut,
            Command zoomIn,
            Command fit,
            List<Command> turns) {
        super(new MigLayout("insets 2 14 2 8, gap 0, novisualpadding", "[grow, fill]8[]8[]16[][center][][]"));
        JLabel zoom = Widgets.softLabel(say("editor.status.zoom", canvas.zoom()));
        zoom.setHorizontalAlignment(SwingConstants.CENTER);
        canvas.addPropertyChangeListener(
                BoardCanvas.ZOOM, event -> zoom.setText(say("editor.status.zoom", canvas.zoom())));
        add(hint, "width 0:0:");
        turns.forEach(turn -> turning.add(Widgets.button(turn, "")));
        add(turning);
        add(place, "wmin 0");
        add(Widgets.button(zoomOut, ""));
        add(zoom, "width 44!");
        add(Widgets.button(zoomIn, ""));
        add(Widgets.button(fit, ""));
        draftEditor.onChange(() -> display(draftEditor));
        display(draftEditor);
    }

    private void display(DraftEditor draftEditor) {
        hint.setText(draftEditor.isPasting() ? say("editor.status.pasting") : hint(draftEditor.tools()));
        // A narrow window cuts it short.
        hint.setToolTipText(hint.getText());
        Stream.of(turning.getComponents())
                .forEach(button -> button.setVisible(draftEditor.selection().isPresent()));
        String span = draftEditor
                .selection()
                .or(() -> draftEditor
                        .strokeSpan()
                        .filter(any -> draftEditor.tools().tool().hasTwoEnds()))
                .map(region -> region.width() + " × " + region.height() + "  ·  ")
                .orElse("");
        place.setText(span + BrushNames.of(draftEditor.shown().stack(draftEditor.cursor())) + "  ·  "
                + say(draftEditor.cursor().text()));
    }

    private static String hint(ToolChoice tools) {
        return switch (tools.tool()) {
            case PENCIL -> say("editor.status.pencil");
            case LINE, RECTANGLE, BLOCK -> say("editor.status.shape");
            case FILL -> say("editor.status.fill");
            case ERASER -> say("editor.status.eraser");
            case PICKER -> say("editor.status.picker");
            case SELECT -> say("editor.status.select");
            case LINK -> say("editor.status.link");
        };
    }
}
