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

    private record Key(Sprite sprite, int width, int height) {}

    private final Map<Sprite, Optional<SVGDocument>> documents = new HashMap<>();
    private final Map<Key, BufferedImage> images = new LinkedHashMap<>(64, 0.75f, true);
    private long pixels;

    BufferedImage image(Sprite sprite, int width, int height) {
        Key key = new Key(sprite, width, height);
        BufferedImage image = images.get(key);
        if (image == null) {
            image = rasterise(key);
            pixels += (long) width * height;
            evict();
            images.put(key, image);
        }
        return image;
    }

    long pixels() {
        return pixels;
    }

    /** Scales into a whole image of its own, since a clipped, scaled blit samples differently from an unclipped one. */
    static BufferedImage stretch(BufferedImage image, int width, int height) {
        BufferedImage stretched = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = stretched.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.drawImage(image, 0, 0, width, height, null);
        g.dispose();
        return stretched;
    }

    private void evict() {
        Iterator<Key> oldestFirst = images.keySet().iterator();
        while (pixels > MAX_PIXELS && oldestFirst.hasNext()) {
            Key oldest = oldestFirst.next();
            pixels -= (long) oldest.width() * oldest.height();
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
