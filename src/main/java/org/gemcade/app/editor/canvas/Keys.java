package org.gemcade.app.editor.canvas;

import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.function.UnaryOperator;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import org.gemcade.app.editor.draft.Brush;
import org.gemcade.app.editor.tool.Easel;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;
import org.gemcade.games.gems.level.Level;

/** The keyboard on the canvas. Shift is the mouse button: arrows drag the tool for as long as it is held. */
final class Keys extends KeyAdapter {
    private static final int LEAP_CELLS = 5;

    private final BoardCanvas canvas;
    private final Easel easel;
    private boolean dragging;

    private Keys(BoardCanvas canvas, Easel easel) {
        this.canvas = canvas;
        this.easel = easel;
    }

    static void install(BoardCanvas canvas, Easel easel) {
        Keys keys = new Keys(canvas, easel);
        canvas.addKeyListener(keys);
        keys.bindAll();
    }

    private void bindAll() {
        for (Direction way : Direction.STRAIGHT) {
            bindMove(way.name(), cell -> cell.step(way));
            bindMove(
                    "ctrl " + way.name(),
                    cell -> new Cell(cell.x() + LEAP_CELLS * way.dx(), cell.y() + LEAP_CELLS * way.dy()));
        }
        bindMove("HOME", cell -> new Cell(0, cell.y()));
        bindMove("END", cell -> new Cell(Level.MAX_SIDE, cell.y()));
        bindMove("PAGE_UP", cell -> new Cell(cell.x(), 0));
        bindMove("PAGE_DOWN", cell -> new Cell(cell.x(), Level.MAX_SIDE));
        bind("SPACE", this::apply);
        bind("ENTER", this::apply);
        bind("BACK_SPACE", easel::erase);
        bind("ESCAPE", easel::cancel);
    }

    private void bindMove(String key, UnaryOperator<Cell> move) {
        bind(key, () -> move(move));
        bind("shift " + key, () -> {
            if (easel.strokeSpan().isEmpty() && !easel.isPasting()) {
                dragging = true;
                easel.press(false);
            }
            move(move);
        });
    }

    private void move(UnaryOperator<Cell> move) {
        easel.moveTo(easel.shown().clamp(move.apply(easel.cursor())));
        canvas.revealCursor();
    }

    /** Uses the tool on one cell; a tool with two ends takes one press for each. */
    private void apply() {
        if (easel.strokeSpan().isPresent()) {
            easel.release();
            return;
        }
        dragging = false;
        easel.press(false);
        if (!easel.kit().tool().hasTwoEnds()) {
            easel.release();
        }
    }

    private void bind(String key, Runnable work) {
        canvas.registerKeyboardAction(event -> work.run(), KeyStroke.getKeyStroke(key), JComponent.WHEN_FOCUSED);
    }

    @Override
    public void keyReleased(KeyEvent event) {
        if (event.getKeyCode() == KeyEvent.VK_SHIFT && dragging) {
            dragging = false;
            easel.release();
        }
    }

    /** A letter of the level format takes its brush. */
    @Override
    public void keyTyped(KeyEvent event) {
        // AltGr, which some layouts need for < > and ^, arrives as Ctrl with Alt on Windows.
        if (event.isControlDown() == event.isAltDown() && !event.isMetaDown()) {
            Brush.spelled(event.getKeyChar()).ifPresent(easel.kit()::take);
        }
    }
}
