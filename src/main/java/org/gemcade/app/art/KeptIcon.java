package org.gemcade.app.art;

import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import javax.swing.Icon;
import org.gemcade.Pictures;
import org.gemcade.engine.draw.Sprite;
import org.jspecify.annotations.Nullable;

/** The icon that {@link Pictures#icon} gives, painted from a cache. */
final class KeptIcon implements Icon {
    private final ArtCache cache;
    private final Sprite sprite;
    private final int side;
    private final Icon drawn;

    KeptIcon(ArtCache cache, Sprite sprite, int side) {
        this.cache = cache;
        this.sprite = sprite;
        this.side = side;
        drawn = Pictures.icon(sprite, side);
    }

    @Override
    public void paintIcon(@Nullable Component owner, Graphics on, int x, int y) {
        Graphics2D g = (Graphics2D) on.create(x, y, side, side);
        AffineTransform transform = g.getTransform();
        int pixels = (int) (side * transform.getScaleX());
        Art art = cache.art(sprite);
        if (art.fits(pixels)) {
            // On whole device pixels, or a fractional scale would blur it. A half rounds down, as it does for the clip.
            g.setTransform(AffineTransform.getTranslateInstance(
                    Math.ceil(transform.getTranslateX() - 0.5), Math.ceil(transform.getTranslateY() - 0.5)));
            g.drawImage(cache.picture(art, owner, pixels), 0, 0, null);
        } else {
            drawn.paintIcon(owner, g, 0, 0);
        }
        g.dispose();
    }

    @Override
    public int getIconWidth() {
        return side;
    }

    @Override
    public int getIconHeight() {
        return side;
    }
}
