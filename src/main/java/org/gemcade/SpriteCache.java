package org.gemcade;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.gemcade.engine.draw.Sprite;

/** Rasterises each sprite once per size, and keeps the most recently used within a fixed budget. */
final class SpriteCache {
    static final long MAX_PIXELS = 8L * 1024 * 1024;

    /** Every image costs the display server something, however few its pixels. */
    private static final int MAX_IMAGES = 2048;

    /** A sprite, rasterised at a width and height and then stretched to another. */
    private record Key(Sprite sprite, int width, int height, int shownWidth, int shownHeight) {}

    private final Map<Sprite, Optional<SVGDocument>> documents = new HashMap<>();
    private final Map<Key, BufferedImage> images = new LinkedHashMap<>(64, 0.75f, true);
    private long pixels;

    /** Returns a sprite's image, which is of an opaque type if the sprite hides all that is beneath it. */
    BufferedImage image(Sprite sprite, int width, int height) {
        return image(sprite, width, height, width, height);
    }

    /** Returns a sprite's image at one size, stretched to another. */
    BufferedImage image(Sprite sprite, int width, int height, int shownWidth, int shownHeight) {
        Key key = new Key(sprite, width, height, shownWidth, shownHeight);
        BufferedImage image = images.get(key);
        if (image == null) {
            image = width == shownWidth && height == shownHeight
                    ? opaqueIfSolid(rasterise(key))
                    : redraw(image(sprite, width, height), shownWidth, shownHeight, BufferedImage.TYPE_INT_ARGB_PRE);
            pixels += (long) shownWidth * shownHeight;
            evict();
            images.put(key, image);
        }
        return image;
    }

    long pixels() {
        return pixels;
    }

    private static BufferedImage opaqueIfSolid(BufferedImage image) {
        int[] row = new int[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            image.getRaster().getDataElements(0, y, row.length, 1, row);
            for (int argb : row) {
                if (argb >>> 24 != 0xFF) {
                    return image;
                }
            }
        }
        return redraw(image, image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_RGB);
    }

    /** Scales into a whole image of its own, since a clipped, scaled blit samples differently from an unclipped one. */
    private static BufferedImage redraw(BufferedImage image, int width, int height, int type) {
        BufferedImage copy = new BufferedImage(width, height, type);
        Graphics2D g = copy.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.drawImage(image, 0, 0, width, height, null);
        g.dispose();
        return copy;
    }

    private void evict() {
        Iterator<Key> oldestFirst = images.keySet().iterator();
        while ((pixels > MAX_PIXELS || images.size() >= MAX_IMAGES) && oldestFirst.hasNext()) {
            Key oldest = oldestFirst.next();
            pixels -= (long) oldest.shownWidth() * oldest.shownHeight();
            oldestFirst.remove();
        }
    }

    private BufferedImage rasterise(Key key) {
        BufferedImage image = new BufferedImage(key.width(), key.height(), BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        Optional<SVGDocument> document = documents.computeIfAbsent(key.sprite(), SpriteCache::load);
        if (document.isPresent()) {
            document.get().render(null, g, new ViewBox(key.width(), key.height()));
        } else {
            // A host's missing art is seen at once, and does not break its painting.
            g.setColor(Color.MAGENTA);
            g.fillOval(0, 0, key.width(), key.height());
        }
        g.dispose();
        return image;
    }

    private static Optional<SVGDocument> load(Sprite sprite) {
        try (InputStream in = sprite.anchor().isPresent()
                ? sprite.anchor().get().getResourceAsStream(sprite.source())
                : new ByteArrayInputStream(sprite.source().getBytes(StandardCharsets.UTF_8))) {
            if (in == null) {
                throw new FileNotFoundException("no such resource");
            }
            return Optional.ofNullable(new SVGLoader().load(in, null, LoaderContext.createDefault()));
        } catch (IOException e) {
            System.getLogger("org.gemcade")
                    .log(System.Logger.Level.WARNING, "Cannot load the art " + sprite.source() + ": " + e.getMessage());
            return Optional.empty();
        }
    }
}
