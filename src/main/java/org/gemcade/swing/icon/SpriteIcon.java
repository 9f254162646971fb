package org.gemcade.swing.icon;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.io.IOException;
import java.io.Serializable;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import javax.swing.Icon;
import javax.swing.UIManager;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.io.TextFiles;
import org.gemcade.swing.paint.SvgRenderer;
import org.jspecify.annotations.Nullable;

/** A sprite as a square icon, sharp at any scale and read on first use. {@code currentColor} is the text's colour. Any thread may paint it. */
public final class SpriteIcon implements Icon, Serializable {
    private static final long serialVersionUID = 1;
    private static final String INK = "currentColor";

    private final Sprite sprite;
    private final int size;
    private final transient SvgRenderer svg = new SvgRenderer();
    private final transient Map<Color, Sprite> byInk = new HashMap<>();
    private transient @Nullable String text;

    /** Creates an icon with a side in Swing's pixels. */
    public SpriteIcon(Sprite sprite, int size) {
        this.sprite = sprite;
        this.size = size;
    }

    @Override
    public synchronized void paintIcon(@Nullable Component owner, Graphics on, int x, int y) {
        Graphics2D g = (Graphics2D) on.create(x, y, size, size);
        // Only art that takes ink asks the look and feel, which waits while another thread installs one.
        svg.draw(g, text().contains(INK) ? byInk.computeIfAbsent(inkOf(owner), this::inked) : sprite, size, size);
        g.dispose();
    }

    private static Color inkOf(@Nullable Component owner) {
        Color ink = owner != null && owner.isEnabled()
                ? owner.getForeground()
                : UIManager.getColor("Label.disabledForeground");
        return Objects.requireNonNullElse(ink, Color.GRAY);
    }

    private Sprite inked(Color ink) {
        return Sprite.svg(text().replace(INK, "#" + HexFormat.of().toHexDigits(ink.getRGB(), 6)));
    }

    private String text() {
        if (text == null) {
            try {
                text = sprite.anchor().isPresent()
                        ? TextFiles.read(sprite.anchor().get(), sprite.source(), 1, all -> all)
                        : sprite.source();
            } catch (IOException unreadable) {
                // The renderer draws it as it is, or says what is wrong with it.
                text = "";
            }
        }
        return text;
    }

    @Override
    public int getIconWidth() {
        return size;
    }

    @Override
    public int getIconHeight() {
        return size;
    }

    /** A button is serialized with its icon, whose caches start afresh. */
    private Object readResolve() {
        return new SpriteIcon(sprite, size);
    }
}
