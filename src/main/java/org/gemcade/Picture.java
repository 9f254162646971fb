package org.gemcade;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.util.ArrayList;
import java.util.List;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Pen;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.draw.Surface;

/** One frame as a list of marks: what a session drew, kept so that it can be compared with the next and painted in parts. */
final class Picture implements Surface {
    private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, false);

    private final Font font;
    private final List<Mark> marks = new ArrayList<>();
    private Box clip = new Box(0, 0, 0, 0);

    Picture(Font font) {
        this.font = font;
    }

    List<Mark> marks() {
        return marks;
    }

    @Override
    public void sprite(Sprite sprite, Box box, double scale, double opacity) {
        Box scaled = Box.around(box.centreX(), box.centreY(), (int) Math.round(box.width() * scale), (int)
                Math.round(box.height() * scale));
        if (opacity > 0 && scaled.overlaps(clip)) {
            marks.add(new Mark.Art(
                    sprite,
                    box.width(),
                    box.height(),
                    scaled,
                    (float) Math.min(1, opacity),
                    scaled.intersection(clip)));
        }
    }

    @Override
    public void rect(Box box, int radius, int colour) {
        if (colour >>> 24 != 0 && box.overlaps(clip)) {
            int fitting = Math.max(0, Math.min(radius, Math.min(box.width(), box.height()) / 2));
            marks.add(new Mark.Fill(box, fitting, colour, box.intersection(clip)));
        }
    }

    @Override
    public void text(String text, int x, int centreY, Pen pen) {
        // Roomy, for accents and overhangs. The mark is clipped to it, so that nothing is left behind.
        Box reach =
                new Box(x - pen.size() / 2, centreY - pen.size(), textWidth(text, pen) + pen.size(), 2 * pen.size());
        if (pen.colour() >>> 24 != 0 && reach.overlaps(clip)) {
            int baseline = centreY + Math.round(pen.size() * Mark.Words.HALF_CAPITAL_EM);
            marks.add(new Mark.Words(text, x, baseline, fontOf(pen), pen.colour(), reach.intersection(clip)));
        }
    }

    @Override
    public int textWidth(String text, Pen pen) {
        return (int) Math.ceil(fontOf(pen).getStringBounds(text, SMOOTH).getWidth());
    }

    @Override
    public void clip(Box box) {
        clip = box;
    }

    /** Paints the marks that touch the clip of a graphics whose unit is the device pixel. */
    void paint(Graphics2D g, SpriteCache sprites) {
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_OFF);
        Rectangle wanted = g.getClipBounds();
        Box dirty = wanted == null ? null : new Box(wanted.x, wanted.y, wanted.width, wanted.height);
        for (Mark mark : marks) {
            if (dirty == null || mark.bounds().overlaps(dirty)) {
                mark.paint(g, sprites);
            }
        }
    }

    private Font fontOf(Pen pen) {
        return font.deriveFont(pen.bold() ? Font.BOLD : Font.PLAIN, (float) pen.size());
    }
}
