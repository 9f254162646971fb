package org.gemcade.app.editor.canvas;

import static org.gemcade.app.text.Wording.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.AWTEvent;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.FocusEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JViewport;
import javax.swing.Scrollable;
import javax.swing.SwingConstants;
import org.gemcade.app.editor.check.Finding;
import org.gemcade.app.editor.draft.Board;
import org.gemcade.app.editor.draft.BrushNames;
import org.gemcade.app.editor.draft.Region;
import org.gemcade.app.editor.tool.DraftEditor;
import org.gemcade.app.editor.tool.Tool;
import org.gemcade.app.editor.tool.ToolChoice;
import org.gemcade.app.ui.MenuKey;
import org.gemcade.engine.draw.Palette;

/** The board being drawn on, for a scroll pane. It fits itself to the pane until it is zoomed. */
public final class BoardCanvas extends JPanel implements Scrollable {
    /** A bound property: the zoom in percent. */
    public static final String ZOOM = "zoom";

    /** The sizes of a cell, in unscaled pixels. */
    private static final List<Integer> ZOOM_STEPS = List.of(2, 4, 6, 8, 12, 16, 24, 32, 40, 48, 64, 96);

    private static final int NATURAL_TILE = 32;
    private static final int MAX_FITTED_TILE = 64;
    private static final int MARGIN = 16;

    private final DraftEditor draftEditor;
    private final Supplier<Finding> findings;
    private final Tiles tiles = new Tiles();
    private CanvasState state;
    private int tile = UIScale.scale(NATURAL_TILE);
    private boolean fitting = true;
    private boolean routeShown;

    public BoardCanvas(DraftEditor draftEditor, Supplier<Finding> findings) {
        this(draftEditor, findings, MenuKey.ofThisSystem());
    }

    BoardCanvas(DraftEditor draftEditor, Supplier<Finding> findings, MenuKey menuKey) {
        super(null);
        this.draftEditor = draftEditor;
        this.findings = findings;
        state = currentState();
        setBackground(new Color(Palette.SCREEN));
        setFocusable(true);
        setAutoscrolls(true);
        enableInputMethods(false);
        getAccessibleContext().setAccessibleName(say("editor.board"));
        enableEvents(AWTEvent.FOCUS_EVENT_MASK);
        Pointer.install(this, draftEditor, menuKey);
        Keys.install(this, draftEditor, menuKey);
        draftEditor.onChange(this::refresh);
    }

    /** Returns the scroll pane to show it in. */
    public JScrollPane inScrollPane() {
        JScrollPane pane = new JScrollPane(this) {
            @Override
            public void doLayout() {
                refit();
                super.doLayout();
            }
        };
        pane.setBorder(BorderFactory.createEmptyBorder());
        return pane;
    }

    public boolean isRouteShown() {
        return routeShown;
    }

    public void setRouteShown(boolean shown) {
        routeShown = shown;
        refresh();
    }

    /** Paints whatever has changed in the draft or the finding. */
    public void refresh() {
        CanvasState old = state;
        state = currentState();
        if (!state.board().whole().equals(old.board().whole())) {
            refit();
            revalidate();
            repaint();
        }
        BoardLayout layout = boardLayout();
        List<Region> changes = state.changesSince(old);
        changes.stream().map(layout::bounds).reduce(Rectangle::union).ifPresent(dirty -> {
            int reach = changes.contains(state.board().whole()) ? margin() : CanvasOverlays.overhang();
            dirty.grow(reach, reach);
            repaint(dirty);
        });
        boolean movable = draftEditor.tools().tool() == Tool.SELECT
                && draftEditor.strokeSpan().isEmpty()
                && state.selection()
                        .filter(region -> region.contains(state.cursor()))
                        .isPresent();
        setCursor(movable ? Cursor.getPredefinedCursor(Cursor.MOVE_CURSOR) : null);
        getAccessibleContext()
                .setAccessibleDescription(say(
                        "editor.board.cursor",
                        BrushNames.of(state.board().stack(state.cursor())),
                        state.cursor().text()));
    }

    private CanvasState currentState() {
        ToolChoice tools = draftEditor.tools();
        boolean drawing = tools.tool().usesBrush()
                && !draftEditor.isPasting()
                && draftEditor.strokeSpan().isEmpty();
        return new CanvasState(
                draftEditor.shown(),
                draftEditor.draft().look(),
                draftEditor.cursor(),
                Optional.of(tools.brush()).filter(brush -> drawing),
                draftEditor.selection(),
                tools.mirror(),
                tools.tool() == Tool.LINK,
                draftEditor.linkAnchor(),
                findings.get(),
                routeShown);
    }

    /** Returns the zoom in percent. */
    public int zoom() {
        return Math.round(100f * tile / UIScale.scale(NATURAL_TILE));
    }

    /** Zooms one step in or out, about the cursor. */
    public void zoom(boolean in) {
        Rectangle cursor = boardLayout().bounds(draftEditor.cursor());
        zoom(in, new Point((int) cursor.getCenterX(), (int) cursor.getCenterY()));
        revealCursor();
    }

    /** Zooms one step, and keeps what lies under a point where it is on the screen. */
    void zoom(boolean in, Point fixed) {
        IntStream steps = ZOOM_STEPS.stream().mapToInt(UIScale::scale);
        int next = (in
                        ? steps.filter(size -> size > tile).min()
                        : steps.filter(size -> size < tile).max())
                .orElse(tile);
        BoardLayout before = boardLayout();
        Rectangle view = getVisibleRect();
        fitting = false;
        setTile(next);
        if (getParent() instanceof JViewport port) {
            port.getParent().validate();
            BoardLayout after = boardLayout();
            scrollTo(
                    after.left() + (fixed.x - before.left()) * next / before.tile() - (fixed.x - view.x),
                    after.top() + (fixed.y - before.top()) * next / before.tile() - (fixed.y - view.y));
        }
    }

    /** Shows the whole board, and keeps doing so as it or the window is resized. */
    public void fit() {
        fitting = true;
        refit();
    }

    private void refit() {
        if (fitting && getParent() instanceof JViewport port) {
            Dimension room = port.getParent().getSize();
            int most = Math.min(
                    (room.width - 2 * margin()) / state.board().width(),
                    (room.height - 2 * margin()) / state.board().height());
            setTile(Math.max(1, Math.min(UIScale.scale(MAX_FITTED_TILE), most)));
        }
    }

    private void setTile(int size) {
        if (size == tile) {
            return;
        }
        int before = zoom();
        tile = size;
        invalidate();
        revalidate();
        repaint();
        firePropertyChange(ZOOM, before, zoom());
    }

    /** Puts a point of the canvas at the upper left of the view, as near as the edges allow. */
    void scrollTo(int x, int y) {
        if (getParent() instanceof JViewport port) {
            port.setViewPosition(new Point(
                    Math.max(0, Math.min(x, getWidth() - port.getWidth())),
                    Math.max(0, Math.min(y, getHeight() - port.getHeight()))));
        }
    }

    /** Scrolls until the cursor and the cells round it can be seen. */
    public void revealCursor() {
        Rectangle around = boardLayout().bounds(draftEditor.cursor());
        around.grow(Math.max(tile, margin()), Math.max(tile, margin()));
        scrollRectToVisible(around);
    }

    BoardLayout boardLayout() {
        Board board = state.board();
        return new BoardLayout(
                Math.max(margin(), (getWidth() - board.width() * tile) / 2),
                Math.max(margin(), (getHeight() - board.height() * tile) / 2),
                tile);
    }

    private static int margin() {
        return UIScale.scale(MARGIN);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = (Graphics2D) graphics.create();
        g.clipRect(0, 0, getWidth(), getHeight());
        Rectangle rim = boardLayout().bounds(state.board().whole());
        g.setColor(new Color(Palette.RIM));
        g.drawRect(rim.x - 1, rim.y - 1, rim.width + 1, rim.height + 1);
        state.paint(g, boardLayout(), tiles, isFocusOwner());
        g.dispose();
    }

    @Override
    protected void processFocusEvent(FocusEvent event) {
        if (event.getID() == FocusEvent.FOCUS_LOST) {
            // The release that would end a stroke goes elsewhere now.
            draftEditor.release();
        }
        refresh();
        super.processFocusEvent(event);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(
                state.board().width() * tile + 2 * margin(), state.board().height() * tile + 2 * margin());
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return UIScale.scale(new Dimension(760, 580));
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return margin();
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return orientation == SwingConstants.VERTICAL ? visible.height : visible.width;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return getParent() != null && getParent().getWidth() >= getPreferredSize().width;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return getParent() != null && getParent().getHeight() >= getPreferredSize().height;
    }
}
