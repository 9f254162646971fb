package org.gemcade.app.editor.canvas;

import com.formdev.flatlaf.util.UIScale;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.function.Supplier;
import org.gemcade.app.editor.draft.Board;
import org.gemcade.app.editor.draft.Link;
import org.gemcade.app.editor.draft.Region;
import org.gemcade.app.editor.tool.Mirror;
import org.gemcade.engine.Cell;
import org.gemcade.engine.draw.Palette;

/** Draws what lies over the cells, for one paint. */
final class CanvasOverlays {
    private static final Color INK = new Color(Palette.INK);
    private static final Color SHADOW = new Color(Palette.SCREEN);
    private static final Color GOLD = new Color(Palette.GOLD);
    private static final Color BLUE = new Color(Palette.BLUE);
    private static final Color RED = new Color(Palette.RED);

    /** However small the cells, a fault's ring is this wide, in unscaled pixels. */
    private static final int MIN_RING = 14;

    private final Graphics2D g;
    private final BoardLayout layout;
    private final Board board;
    private final Rectangle clip;

    CanvasOverlays(Graphics2D g, BoardLayout layout, Board board) {
        this.g = g;
        this.layout = layout;
        this.board = board;
        clip = g.getClipBounds();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    /** Returns how far past its cell a mark may reach. */
    static int overhang() {
        return UIScale.scale(4);
    }

    /** Draws a brush half see-through. */
    void ghost(Cell cell, Supplier<Image> image) {
        Rectangle box = layout.bounds(cell);
        if (box.intersects(clip)) {
            g.setComposite(AlphaComposite.SrcOver.derive(0.45f));
            g.drawImage(image.get(), box.x, box.y, box.width, box.height, null);
            g.setComposite(AlphaComposite.SrcOver);
        }
    }

    /** Draws the solver's way, from gold at the start to green at the end. Jumps are dashed. */
    void route(Cell start, List<Cell> cells) {
        float width = Math.max(1, layout.tile() / 9f);
        BasicStroke walk = new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
        BasicStroke jump = dashed(Math.max(1, width / 2), 2 * width);
        Cell from = start;
        for (int step = 0; step < cells.size(); step++) {
            Rectangle one = layout.bounds(from);
            Rectangle other = layout.bounds(cells.get(step));
            if (one.union(other).intersects(clip)) {
                g.setColor(Color.getHSBColor(0.11f + 0.3f * step / cells.size(), 0.66f, 1));
                g.setStroke(from.distanceTo(cells.get(step)) > 1 ? jump : walk);
                g.draw(line(from, cells.get(step)));
            }
            from = cells.get(step);
        }
    }

    /** Joins a plate to a gate in their colour, or twins with dashes. */
    void link(Link link) {
        float width = linkWidth();
        Color colour = link.colour()
                .map(shared -> switch (shared) {
                    case PLAIN -> GOLD;
                    case RED -> RED;
                    case GREEN -> new Color(Palette.GREEN);
                    case BLUE -> BLUE;
                })
                .orElse(INK);
        outline(
                line(link.from(), link.to()),
                link.colour().isPresent() ? new BasicStroke(width) : dashed(width, 2 * width),
                colour);
    }

    /** Draws a link that has only one end yet. */
    void loose(Cell anchor, Cell cursor) {
        outline(layout.bounds(anchor), new BasicStroke(UIScale.scale(2f)), INK);
        outline(line(anchor, cursor), new BasicStroke(linkWidth()), INK);
    }

    private float linkWidth() {
        return Math.max(UIScale.scale(1.5f), layout.tile() / 14f);
    }

    private Line2D line(Cell from, Cell to) {
        Rectangle one = layout.bounds(from);
        Rectangle other = layout.bounds(to);
        return new Line2D.Double(one.getCenterX(), one.getCenterY(), other.getCenterX(), other.getCenterY());
    }

    /** Rings the cells at fault, so that shape tells them as well as colour. */
    void faults(List<Cell> cells) {
        int grow = Math.max(layout.tile() / 12, (UIScale.scale(MIN_RING) - layout.tile()) / 2);
        g.setStroke(new BasicStroke(Math.max(UIScale.scale(1.5f), layout.tile() / 14f)));
        for (Cell cell : cells) {
            Rectangle ring = layout.bounds(cell);
            ring.grow(grow, grow);
            Rectangle reach = new Rectangle(ring);
            reach.grow(overhang(), overhang());
            if (reach.intersects(clip)) {
                g.setColor(faded(RED, 0.25));
                g.fillOval(ring.x, ring.y, ring.width, ring.height);
                g.setColor(RED);
                g.drawOval(ring.x, ring.y, ring.width, ring.height);
            }
        }
    }

    void axes(Mirror mirror) {
        Rectangle all = layout.bounds(board.whole());
        g.setColor(BLUE);
        g.setStroke(dashed(UIScale.scale(1.5f), UIScale.scale(6f)));
        if (mirror.leftRight()) {
            g.draw(new Line2D.Double(all.getCenterX(), all.y, all.getCenterX(), all.getMaxY()));
        }
        if (mirror.topBottom()) {
            g.draw(new Line2D.Double(all.x, all.getCenterY(), all.getMaxX(), all.getCenterY()));
        }
    }

    void selection(Region region) {
        Rectangle box = layout.bounds(region);
        g.setColor(faded(BLUE, 0.18));
        g.fill(box);
        outline(box, dashed(UIScale.scale(1.5f), UIScale.scale(5f)), INK);
    }

    /** Draws the cursor: gold while the keys move it, which is the canvas's sign of focus. */
    void cursor(Cell cell, boolean focused) {
        outline(
                layout.bounds(cell),
                new BasicStroke(UIScale.scale(focused ? 2f : 1f)),
                focused ? GOLD : faded(INK, 0.6));
    }

    private void outline(Shape shape, BasicStroke stroke, Color colour) {
        g.setColor(SHADOW);
        g.setStroke(new BasicStroke(stroke.getLineWidth() + UIScale.scale(1.5f)));
        g.draw(shape);
        g.setColor(colour);
        g.setStroke(stroke);
        g.draw(shape);
    }

    private static BasicStroke dashed(float width, float dash) {
        return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 10, new float[] {dash, dash}, 0);
    }

    private static Color faded(Color colour, double share) {
        return new Color(Palette.fade(colour.getRGB(), share), true);
    }
}
