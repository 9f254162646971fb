package org.gemcade.app.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.util.concurrent.ForkJoinPool;
import javax.swing.Icon;
import javax.swing.UIManager;
import org.gemcade.Pictures;
import org.gemcade.engine.draw.Sprite;
import org.jspecify.annotations.Nullable;

/** The application's icons. */
public final class SvgIcon {
    private SvgIcon() {}

    /** Returns a sprite as an icon, with a side before the user's scale. */
    public static Icon of(Sprite sprite, int size) {
        Icon icon = Pictures.icon(sprite, UIScale.scale(size));
        // An icon reads its art when it is first painted. Another thread does that while this one builds the window.
        Component owner = new Component() {};
        owner.setForeground(UIManager.getColor("Button.foreground"));
        ForkJoinPool.commonPool().execute(() -> {
            // The first drawing initialises the renderer's classes, which two threads at once could deadlock on.
            WindowIcon.images();
            image(icon, owner);
        });
        return icon;
    }

    /** Returns a sprite at a side in real pixels, as a window's icon needs it. */
    public static Image image(Sprite sprite, int side) {
        return image(Pictures.icon(sprite, side), null);
    }

    private static Image image(Icon icon, @Nullable Component owner) {
        BufferedImage image = new BufferedImage(icon.getIconWidth(), icon.getIconHeight(), BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        icon.paintIcon(owner, g, 0, 0);
        g.dispose();
        return image;
    }
}
