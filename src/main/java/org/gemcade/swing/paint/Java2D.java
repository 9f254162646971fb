package org.gemcade.swing.paint;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javax.swing.Icon;
import org.gemcade.engine.draw.Pen;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.frame.Bitmap;
import org.gemcade.engine.frame.Brush;
import org.gemcade.engine.frame.Platform;
import org.gemcade.engine.frame.Pose;
import org.jspecify.annotations.Nullable;

/**
 * Makes bitmaps in Java 2D. Whatever is scaled, turned or curved gets a whole image of its own, since Java 2D samples
 * and flattens differently under each clip.
 */
final class Java2D implements Platform {
    private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, false);

    private final SvgRenderer svg = new SvgRenderer();
    private final Map<Integer, Font> plainFonts = new HashMap<>();
    private final Map<Integer, Font> boldFonts = new HashMap<>();
    private Font font;

    /** The host's own pictures of square sprites. */
    @Nullable
    BiFunction<Sprite, Integer, @Nullable Icon> icons;

    Java2D(Font font) {
        this.font = font;
    }

    void setFont(Font next) {
        if (!next.equals(font)) {
            font = next;
            plainFonts.clear();
            boldFonts.clear();
        }
    }

    Font font(Pen pen) {
        Map<Integer, Font> bySize = pen.bold() ? boldFonts : plainFonts;
        return bySize.computeIfAbsent(
                pen.size(), size -> font.deriveFont(pen.bold() ? Font.BOLD : Font.PLAIN, (float) size));
    }

    @Override
    public int textWidth(String text, Pen pen) {
        return (int) Math.ceil(font(pen).getStringBounds(text, SMOOTH).getWidth());
    }

    @Override
    public Bitmap rasterise(Sprite sprite, int width, int height) {
        Icon given = icons == null || width != height ? null : icons.apply(sprite, width);
        return Raster.of(image(width, height, g -> {
            if (given == null) {
                svg.draw(g, sprite, width, height);
            } else {
                given.paintIcon(null, g, 0, 0);
            }
        }));
    }

    @Override
    public Bitmap posed(Bitmap upright, Pose pose) {
        BufferedImage stretched =
                Raster.redraw(Raster.imageOf(upright), pose.width(), pose.height(), BufferedImage.TYPE_INT_ARGB_PRE);
        return Raster.of(pose.isUpright() ? stretched : turned(stretched, pose));
    }

    @Override
    public Bitmap disc(int radius, int colour) {
        return new Raster(image(2 * radius, 2 * radius, g -> {
            g.setColor(new Color(colour, true));
            g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            g.fillOval(0, 0, 2 * radius, 2 * radius);
        }));
    }

    @Override
    public Bitmap blank(int width, int height, boolean opaque) {
        return new Raster(new BufferedImage(
                width, height, opaque ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB_PRE));
    }

    @Override
    public void paintOn(Bitmap blank, Consumer<Brush> steps) {
        Graphics2D g = Raster.imageOf(blank).createGraphics();
        steps.accept(new GraphicsBrush(g, this));
        g.dispose();
    }

    private static BufferedImage turned(BufferedImage upright, Pose pose) {
        // A clear margin gives the edges of solid art something to blend with.
        BufferedImage padded = image(pose.width() + 2, pose.height() + 2, g -> g.drawImage(upright, 1, 1, null));
        return image(pose.reachAcross(), pose.reachDown(), g -> {
            g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            g.translate(pose.reachAcross() / 2.0, pose.reachDown() / 2.0);
            g.rotate(Math.toRadians(pose.degrees()));
            g.scale(pose.mirrored() ? -1 : 1, 1);
            g.translate(-padded.getWidth() / 2.0, -padded.getHeight() / 2.0);
            g.drawImage(padded, 0, 0, null);
        });
    }

    private static BufferedImage image(int width, int height, Consumer<Graphics2D> steps) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = image.createGraphics();
        steps.accept(g);
        g.dispose();
        return image;
    }
}
