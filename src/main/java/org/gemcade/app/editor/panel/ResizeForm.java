package org.gemcade.app.editor.panel;

import static org.gemcade.app.text.Wording.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.List;
import java.util.OptionalInt;
import javax.swing.ButtonGroup;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.editor.draft.Board;
import org.gemcade.app.editor.tool.DraftEditor;
import org.gemcade.app.ui.Labels;
import org.gemcade.engine.Cell;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.gems.level.Level;

/** Asks for a board's new size, and for the side or corner that stays put. */
public final class ResizeForm extends JPanel {
    private static final List<String> ARROWS = List.of("↖", "↑", "↗", "←", "•", "→", "↙", "↓", "↘");
    private static final List<String> PLACES = List.of(
            "editor.resize.upperLeft",
            "editor.resize.top",
            "editor.resize.upperRight",
            "editor.resize.left",
            "editor.resize.middle",
            "editor.resize.right",
            "editor.resize.lowerLeft",
            "editor.resize.bottom",
            "editor.resize.lowerRight");

    private final JTextField columns;
    private final JTextField rows;
    private final JLabel limits = Widgets.softLabel(say("editor.resize.limits", Level.MAX_SIDE));
    private Cell anchor = new Cell(0, 0);

    public ResizeForm(Board board) {
        super(new MigLayout("insets 0, wrap 2, gap 12 6", "[][fill]"));
        columns = side(say("editor.resize.columns"), board.width());
        rows = side(say("editor.resize.rows"), board.height());
        JPanel anchors = new JPanel(new MigLayout("insets 0, wrap 3, gap 3"));
        ButtonGroup choice = new ButtonGroup();
        for (int index = 0; index < ARROWS.size(); index++) {
            Cell place = new Cell(index % 3, index / 3);
            JToggleButton button = new JToggleButton(ARROWS.get(index), index == 0);
            button.putClientProperty(FlatClientProperties.STYLE, "margin: 0,0,0,0; " + Widgets.CHOSEN);
            button.setToolTipText(say(PLACES.get(index)));
            button.getAccessibleContext().setAccessibleName(say(PLACES.get(index)));
            button.addItemListener(event -> anchor = button.isSelected() ? place : anchor);
            choice.add(button);
            anchors.add(button, "width 32!, height 32!");
        }
        add(Labels.naming(say("editor.resize.anchor"), anchors), "top, gaptop 6");
        add(anchors);
        add(limits, "span");
    }

    private JTextField side(String label, int cells) {
        JTextField field = new JTextField(String.valueOf(cells));
        field.putClientProperty(
                FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY,
                FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY_ALWAYS);
        add(Labels.naming(label, field));
        add(field);
        return field;
    }

    /** Resizes the board, or marks the side that is out of range. Tells whether it was resized. */
    public boolean applyTo(DraftEditor draftEditor) {
        OptionalInt height = read(rows);
        OptionalInt width = read(columns);
        if (width.isEmpty() || height.isEmpty()) {
            limits.putClientProperty(FlatClientProperties.STYLE, Widgets.REFUSAL);
            return false;
        }
        draftEditor.resize(width.getAsInt(), height.getAsInt(), anchor);
        return true;
    }

    private static OptionalInt read(JTextField field) {
        OptionalInt cells = Plain.number(field.getText().strip(), 1, Level.MAX_SIDE);
        field.putClientProperty(
                FlatClientProperties.OUTLINE, cells.isPresent() ? null : FlatClientProperties.OUTLINE_ERROR);
        if (cells.isEmpty()) {
            field.requestFocusInWindow();
            field.selectAll();
        }
        return cells;
    }
}
