package org.gemcade.app.art;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import javax.swing.Icon;
import javax.swing.UIManager;
import org.gemcade.Pictures;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.io.TextFiles;
import org.jspecify.annotations.Nullable;

/** The icon that {@link Pictures#icon} gives, painted from a cache. It is known by its content, so art that changes is drawn again. */
final class KeptIcon implements Icon {
    private final ArtCache cache;
    private final Sprite sprite;
    private final int side;
    private final Icon drawn;
    private @Nullable String text;

    KeptIcon(ArtCache cache, Sprite sprite, int side) {
        this.cache = cache;
        this.sprite = sprite;
        this.side = side;
        drawn = Pictures.icon(sprite, side);
    }

    /** Tells whether the art can be kept at a side in device pixels. A PNG file, which is no text, cannot. */
    boolean fits(int pixels) {
        return pixels > 0 && pixels <= Rasters.MAX_SIDE_PIXELS && !text().isEmpty();
    }

    boolean takesInk() {
        return text().contains("currentColor");
    }

    @Override
    public void paintIcon(@Nullable Component owner, Graphics on, int x, int y) {
        Graphics2D g = (Graphics2D) on.create(x, y, side, side);
        AffineTransform transform = g.getTransform();
        int pixels = (int) (side * transform.getScaleX());
        if (fits(pixels)) {
            BufferedImage image = cache.picture(checksum(owner), pixels, blank -> {
                blank.scale((double) pixels / side, (double) pixels / side);
                drawn.paintIcon(owner, blank, 0, 0);
            });
            // On whole device pixels, or a fractional scale would blur it. A half rounds down, as it does for the clip.
            g.setTransform(AffineTransform.getTranslateInstance(
                    Math.ceil(transform.getTranslateX() - 0.5), Math.ceil(transform.getTranslateY() - 0.5)));
            g.drawImage(image, 0, 0, null);
        } else {
            drawn.paintIcon(owner, g, 0, 0);
        }
        g.dispose();
    }

    private int checksum(@Nullable Component owner) {
        CRC32 sum = new CRC32();
        sum.update(text().getBytes(StandardCharsets.UTF_8));
        if (takesInk()) {
            Color ink = owner != null && owner.isEnabled()
                    ? owner.getForeground()
                    : UIManager.getColor("Label.disabledForeground");
            sum.update(Integer.toString(ink == null ? 0 : ink.getRGB()).getBytes(StandardCharsets.UTF_8));
        }
        return (int) sum.getValue();
    }

    private String text() {
        if (text == null) {
            try {
                text = sprite.anchor().isPresent()
                        ? TextFiles.read(sprite.anchor().get(), sprite.source(), 1, all -> all)
                        : sprite.source();
            } catch (IOException leftToTheLibrary) {
                text = "";
            }
        }
        return text;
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
