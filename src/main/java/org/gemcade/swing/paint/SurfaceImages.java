package org.gemcade.swing.paint;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.frame.DisplayList;
import org.gemcade.engine.frame.SpriteCache;

/** Turns what is drawn on a {@link Surface} into opaque images, and keeps the rasterised sprites from one to the next. */
public final class SurfaceImages {
    private final Java2D platform = new Java2D(new Font(Font.DIALOG, Font.PLAIN, 1));
    private final SpriteCache sprites = new SpriteCache(platform);

    /** Returns what a painter draws within a size. */
    public BufferedImage draw(int width, int height, Consumer<Surface> painter) {
        Box all = new Box(0, 0, width, height);
        DisplayList marks = new DisplayList(sprites, all);
        painter.accept(marks);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        marks.paint(new GraphicsBrush(g, platform), all);
        g.dispose();
        return image;
    }
}
