package org.gemcade.app.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BufferedImage;
import javax.swing.Icon;
import org.gemcade.app.art.ArtCache;
import org.gemcade.engine.draw.Sprite;

/** The application's icons. */
public final class SvgIcon {
    private SvgIcon() {}

    /** Returns a sprite as an icon, with a side before the user's scale. */
    public static Icon of(Sprite sprite, int size) {
        return ArtCache.SHARED.icon(sprite, UIScale.scale(size));
    }

    /** Returns a sprite at a side in real pixels, as a window's icon needs it. */
    public static Image image(Sprite sprite, int side) {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = image.createGraphics();
        ArtCache.SHARED.icon(sprite, side).paintIcon(null, g, 0, 0);
        g.dispose();
        return image;
    }
}
