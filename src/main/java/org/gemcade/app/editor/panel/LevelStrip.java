package org.gemcade.app.editor.panel;

import static org.gemcade.app.text.Wording.say;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.event.ActionEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.Function;
import javax.swing.AbstractListModel;
import javax.swing.BorderFactory;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import javax.swing.text.Position;
import org.gemcade.app.editor.check.Finding;
import org.gemcade.app.editor.draft.Document;
import org.gemcade.app.editor.draft.Draft;
import org.gemcade.app.editor.tool.DraftEditor;
import org.gemcade.app.ui.Command;

/** A pack's levels in a row, each with its picture and verdict. A click turns to one, and a drag moves it. */
public final class LevelStrip extends JList<Document.Entry> {
    private static final int NOT_DRAGGING = -1;

    private final DraftEditor draftEditor;
    private final Entries entries;
    private int dragged = NOT_DRAGGING;
    private boolean following;

    /** Delete removes the level, and a double click renames it. */
    public LevelStrip(DraftEditor draftEditor, Function<Draft, Finding> findings, Command rename, Command remove) {
        this.draftEditor = draftEditor;
        entries = new Entries(draftEditor.document());
        setModel(entries);
        setLayoutOrientation(HORIZONTAL_WRAP);
        setVisibleRowCount(1);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setCellRenderer(new LevelCard(findings));
        setFixedCellWidth(UIScale.scale(LevelCard.WIDTH));
        setFixedCellHeight(UIScale.scale(LevelCard.HEIGHT));
        setToolTipText("");
        putClientProperty(FlatClientProperties.STYLE, "background: $Panel.background");
        getAccessibleContext().setAccessibleName(say("editor.strip"));
        registerKeyboardAction(
                event -> {
                    if (remove.isEnabled()) {
                        remove.actionPerformed(event);
                    }
                },
                KeyStroke.getKeyStroke("DELETE"),
                WHEN_FOCUSED);
        addListSelectionListener(event -> picked());
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                dragged = SwingUtilities.isLeftMouseButton(event) ? draftEditor.current() : NOT_DRAGGING;
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                drop();
                if (event.getClickCount() == 2) {
                    rename.actionPerformed(new ActionEvent(LevelStrip.this, ActionEvent.ACTION_PERFORMED, ""));
                }
            }
        });
    }

    /** Returns the scroll pane to show it in. */
    public JScrollPane inScrollPane() {
        JScrollPane pane =
                new JScrollPane(this, JScrollPane.VERTICAL_SCROLLBAR_NEVER, JScrollPane.HORIZONTAL_SCROLLBAR_ALWAYS);
        pane.setBorder(BorderFactory.createEmptyBorder());
        return pane;
    }

    /** Shows the document and the verdicts as they are now. */
    public void refresh() {
        if (dragged == NOT_DRAGGING) {
            following = true;
            boolean moves = entries.show(draftEditor.document()) || getSelectedIndex() != draftEditor.current();
            setSelectedIndex(draftEditor.current());
            following = false;
            if (moves) {
                SwingUtilities.invokeLater(() -> ensureIndexIsVisible(getSelectedIndex()));
            }
        }
        repaint();
    }

    /** The selection follows a drag, and the list shows the order that a drop would give. */
    private void picked() {
        if (following) {
            return;
        }
        int level = getSelectedIndex() < 0 ? draftEditor.current() : getSelectedIndex();
        if (dragged == NOT_DRAGGING) {
            draftEditor.turnTo(level);
        } else {
            entries.show(draftEditor.document().moved(dragged, level));
        }
    }

    private void drop() {
        if (dragged != NOT_DRAGGING) {
            dragged = NOT_DRAGGING;
            draftEditor.edit(entries.shown, Math.max(0, getSelectedIndex()));
        }
    }

    /** Typing a letter goes to no level. */
    @Override
    public int getNextMatch(String prefix, int startIndex, Position.Bias bias) {
        return -1;
    }

    private static final class Entries extends AbstractListModel<Document.Entry> {
        private Document shown;

        Entries(Document first) {
            shown = first;
        }

        /** Tells whether the number of levels has changed. */
        boolean show(Document next) {
            Document old = shown;
            shown = next;
            if (!next.equals(old)) {
                fireContentsChanged(this, 0, Math.max(old.size(), next.size()) - 1);
            }
            return next.size() != old.size();
        }

        @Override
        public int getSize() {
            return shown.size();
        }

        @Override
        public Document.Entry getElementAt(int index) {
            return shown.entries().get(index);
        }
    }
}
