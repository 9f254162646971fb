package org.gemcade.app.art;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics2D;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import javax.swing.Icon;
import javax.swing.UIManager;
import org.gemcade.Pictures;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.io.TextFiles;
import org.jspecify.annotations.Nullable;

/** A sprite that is read once for all sizes. It is known by its content, so art that changes is drawn again. */
final class Art {
    private final String text;
    private final Icon unit;

    Art(Sprite sprite) {
        text = textOf(sprite);
        unit = Pictures.icon(sprite, 1);
    }

    /** Tells whether it can be kept at a side in device pixels. Only SVG can, since only that scales from one pixel. */
    boolean fits(int pixels) {
        return pixels > 0 && pixels <= Rasters.MAX_SIDE_PIXELS && text.contains("<svg");
    }

    boolean takesInk() {
        return text.contains("currentColor");
    }

    void draw(@Nullable Component owner, Graphics2D g, int pixels) {
        g.scale(pixels, pixels);
        unit.paintIcon(owner, g, 0, 0);
    }

    /** Covers the ink, which is chosen here as {@link Pictures#icon} chooses it. */
    int checksum(@Nullable Component owner) {
        CRC32 sum = new CRC32();
        sum.update(text.getBytes(StandardCharsets.UTF_8));
        if (takesInk()) {
            Color ink = owner != null && owner.isEnabled()
                    ? owner.getForeground()
                    : UIManager.getColor("Label.disabledForeground");
            sum.update(Integer.toString(ink == null ? 0 : ink.getRGB()).getBytes(StandardCharsets.UTF_8));
        }
        return (int) sum.getValue();
    }

    private static String textOf(Sprite sprite) {
        try {
            return sprite.anchor().isPresent()
                    ? TextFiles.read(sprite.anchor().get(), sprite.source(), 1, all -> all)
                    : sprite.source();
        } catch (IOException leftToTheLibrary) {
            return "";
        }
    }
}
