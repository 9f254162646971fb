package org.gemcade.app.editor.canvas;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import org.gemcade.app.editor.tool.DraftEditor;
import org.gemcade.app.editor.tool.Tool;
import org.gemcade.app.ui.MenuKey;
import org.gemcade.engine.Cell;
import org.jspecify.annotations.Nullable;

/** The mouse on the canvas: left draws, right erases, middle drags the view, and the wheel scrolls or zooms. */
final class Pointer extends MouseAdapter {
    private final BoardCanvas canvas;
    private final DraftEditor draftEditor;
    private final MenuKey menuKey;
    private int drawingButton = MouseEvent.NOBUTTON;
    private @Nullable Point grip;

    /** Where the selection was taken hold of, until it has been dragged. */
    private @Nullable Cell grabbed;

    private Pointer(BoardCanvas canvas, DraftEditor draftEditor, MenuKey menuKey) {
        this.menuKey = menuKey;
        this.canvas = canvas;
        this.draftEditor = draftEditor;
    }

    static void install(BoardCanvas canvas, DraftEditor draftEditor, MenuKey menuKey) {
        Pointer pointer = new Pointer(canvas, draftEditor, menuKey);
        canvas.addMouseListener(pointer);
        canvas.addMouseMotionListener(pointer);
        canvas.addMouseWheelListener(pointer);
    }

    @Override
    public void mousePressed(MouseEvent event) {
        canvas.requestFocusInWindow();
        Cell cell = cell(event);
        if (event.getButton() == MouseEvent.BUTTON2) {
            grip = event.getPoint();
            return;
        }
        boolean inReach =
                draftEditor.shown().contains(cell) || draftEditor.tools().tool() == Tool.SELECT;
        if (!inReach || drawingButton != MouseEvent.NOBUTTON || event.getButton() > MouseEvent.BUTTON3) {
            return;
        }
        draftEditor.moveTo(cell);
        // Where Ctrl is not the menu key, on a Mac, a click with it is the right button.
        boolean erasing = event.getButton() == MouseEvent.BUTTON3 || event.isControlDown();
        if (event.isAltDown() || menuKey.isDown(event)) {
            draftEditor.pick();
        } else if (erasing && draftEditor.isPasting()) {
            draftEditor.cancel();
        } else {
            drawingButton = event.getButton();
            boolean placing = draftEditor.isPasting();
            draftEditor.release();
            // That release has laid down a selection which the keys had lifted.
            if (placing && !draftEditor.isPasting()) {
                return;
            }
            if (!erasing && draftEditor.shown().contains(cell) && draftEditor.grab()) {
                grabbed = cell;
            } else {
                draftEditor.press(erasing);
            }
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (grip != null) {
            Rectangle view = canvas.getVisibleRect();
            canvas.scrollTo(view.x + grip.x - event.getX(), view.y + grip.y - event.getY());
        } else if (drawingButton != MouseEvent.NOBUTTON) {
            grabbed = cell(event).equals(grabbed) ? grabbed : null;
            draftEditor.moveTo(cell(event));
            canvas.scrollRectToVisible(new Rectangle(event.getPoint(), new Dimension(1, 1)));
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (event.getButton() == MouseEvent.BUTTON2) {
            grip = null;
        } else if (event.getButton() == drawingButton) {
            drawingButton = MouseEvent.NOBUTTON;
            draftEditor.release();
            if (grabbed != null) {
                // A mere click lets go of the selection.
                grabbed = null;
                draftEditor.cancel();
            }
        }
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        // No button is down, even if its release went to a dialog.
        drawingButton = MouseEvent.NOBUTTON;
        grip = null;
        grabbed = null;
        if (draftEditor.shown().contains(cell(event))
                && draftEditor.strokeSpan().isEmpty()) {
            draftEditor.moveTo(cell(event));
        }
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        if (!event.isControlDown() && !event.isMetaDown()) {
            Component pane = SwingUtilities.getAncestorOfClass(JScrollPane.class, canvas);
            pane.dispatchEvent(SwingUtilities.convertMouseEvent(canvas, event, pane));
        } else if (event.getWheelRotation() != 0) {
            canvas.zoom(event.getWheelRotation() < 0, event.getPoint());
        }
    }

    private Cell cell(MouseEvent event) {
        return canvas.boardLayout().cellAt(event.getX(), event.getY());
    }
}
