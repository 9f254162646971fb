package org.gemcade.app.ui;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javax.swing.Icon;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.io.TextFiles;

/** A sprite as a square icon, sharp at any scale and read on first use. {@code currentColor} is the text's colour. */
public final class SvgIcon implements Icon {
    private final Sprite sprite;
    private final int size;
    private final Map<Color, SVGDocument> byInk = new HashMap<>();

    /** Creates an icon with a side in unscaled pixels. */
    public SvgIcon(Sprite sprite, int size) {
        this.sprite = sprite;
        this.size = size;
    }

    /** Returns the picture at a side in real pixels, as a window's icon needs it. */
    public Image image(int side) {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        draw(image.createGraphics(), Color.GRAY, side);
        return image;
    }

    @Override
    public void paintIcon(Component owner, Graphics g, int x, int y) {
        Color ink = owner.isEnabled()
                ? owner.getForeground()
                : FlatUIUtils.getUIColor("Label.disabledForeground", Color.GRAY);
        draw((Graphics2D) g.create(x, y, getIconWidth(), getIconHeight()), ink, getIconWidth());
    }

    private void draw(Graphics2D g, Color ink, int side) {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        byInk.computeIfAbsent(ink, this::load).render(null, g, new ViewBox(side, side));
        g.dispose();
    }

    private SVGDocument load(Color ink) {
        String svg = sprite.anchor().map(this::read).orElse(sprite.source());
        byte[] inked = svg.replace("currentColor", "#%06x".formatted(ink.getRGB() & 0xFFFFFF))
                .getBytes(StandardCharsets.UTF_8);
        return Objects.requireNonNull(
                new SVGLoader().load(new ByteArrayInputStream(inked), null, LoaderContext.createDefault()),
                sprite.source());
    }

    private String read(Class<?> anchor) {
        try {
            return TextFiles.read(anchor, sprite.source(), 1, text -> text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(size);
    }

    @Override
    public int getIconHeight() {
        return getIconWidth();
    }
}
