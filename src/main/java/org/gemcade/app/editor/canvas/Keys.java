package org.gemcade.app.editor.canvas;

import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.function.UnaryOperator;
import javax.swing.JComponent;
import org.gemcade.app.editor.draft.Brush;
import org.gemcade.app.editor.draft.BrushFamily;
import org.gemcade.app.editor.tool.DraftEditor;
import org.gemcade.app.editor.tool.ToolChoice;
import org.gemcade.app.ui.MenuKey;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;
import org.gemcade.games.gems.level.Level;

/** The keyboard on the canvas. Shift is the mouse button: arrows drag the tool for as long as it is held. */
final class Keys extends KeyAdapter {
    private static final int LEAP_CELLS = 5;

    private final BoardCanvas canvas;
    private final DraftEditor draftEditor;
    private final MenuKey menuKey;
    private boolean dragging;

    private Keys(BoardCanvas canvas, DraftEditor draftEditor, MenuKey menuKey) {
        this.menuKey = menuKey;
        this.canvas = canvas;
        this.draftEditor = draftEditor;
    }

    static void install(BoardCanvas canvas, DraftEditor draftEditor, MenuKey menuKey) {
        Keys keys = new Keys(canvas, draftEditor, menuKey);
        canvas.addKeyListener(keys);
        keys.bindAll();
    }

    private void bindAll() {
        for (Direction way : Direction.STRAIGHT) {
            bindMove(way.name(), cell -> cell.step(way));
            bindMove(
                    "menu " + way.name(),
                    cell -> new Cell(cell.x() + LEAP_CELLS * way.dx(), cell.y() + LEAP_CELLS * way.dy()));
        }
        bindMove("HOME", cell -> new Cell(0, cell.y()));
        bindMove("END", cell -> new Cell(Level.MAX_SIDE, cell.y()));
        bindMove("PAGE_UP", cell -> new Cell(cell.x(), 0));
        bindMove("PAGE_DOWN", cell -> new Cell(cell.x(), Level.MAX_SIDE));
        bind("SPACE", this::apply);
        bind("ENTER", this::apply);
        bind("BACK_SPACE", draftEditor::erase);
        bind("ESCAPE", draftEditor::cancel);
    }

    private void bindMove(String key, UnaryOperator<Cell> move) {
        bind(key, () -> move(move));
        bind("shift " + key, () -> {
            if (draftEditor.strokeSpan().isEmpty() && !draftEditor.isPasting()) {
                dragging = true;
                if (!draftEditor.grab() && draftEditor.linkAnchor().isEmpty()) {
                    draftEditor.press(false);
                }
            }
            move(move);
        });
    }

    private void move(UnaryOperator<Cell> move) {
        draftEditor.moveTo(draftEditor.shown().clamp(move.apply(draftEditor.cursor())));
        canvas.revealCursor();
    }

    /** Uses the tool on one cell; a tool with two ends takes one press for each. */
    private void apply() {
        if (draftEditor.strokeSpan().isPresent()) {
            draftEditor.release();
            return;
        }
        dragging = false;
        if (draftEditor.grab()) {
            return;
        }
        draftEditor.press(false);
        if (!draftEditor.tools().tool().hasTwoEnds()) {
            draftEditor.release();
        }
    }

    private void bind(String key, Runnable work) {
        menuKey.stroke(key)
                .ifPresent(
                        stroke -> canvas.registerKeyboardAction(event -> work.run(), stroke, JComponent.WHEN_FOCUSED));
    }

    @Override
    public void keyReleased(KeyEvent event) {
        if (event.getKeyCode() == KeyEvent.VK_SHIFT && dragging) {
            dragging = false;
            draftEditor.release();
        }
    }

    /** A letter of the level format takes its brush, and a square bracket its next colour or direction. */
    @Override
    public void keyTyped(KeyEvent event) {
        // AltGr, which some layouts need for < > and ^, arrives as Ctrl with Alt on Windows.
        if (event.isControlDown() == event.isAltDown() && !event.isMetaDown()) {
            ToolChoice tools = draftEditor.tools();
            switch (event.getKeyChar()) {
                case '[' -> tools.take(BrushFamily.next(tools.brush(), -1));
                case ']' -> tools.take(BrushFamily.next(tools.brush(), 1));
                default -> Brush.spelled(event.getKeyChar()).ifPresent(tools::take);
            }
        }
    }
}
