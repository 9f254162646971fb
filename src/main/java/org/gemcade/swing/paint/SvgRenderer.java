package org.gemcade.swing.paint;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.io.Plain;
import org.gemcade.engine.io.Resources;
import org.jspecify.annotations.Nullable;

/** Draws sprites, SVG with JSVG and PNG with ImageIO, reading each once. Art that cannot be read or drawn is logged, and shows as a magenta disc. */
public final class SvgRenderer {
    private static final String PNG_URL = "data:image/png;base64,";

    /** A game may make new SVG text for every frame. */
    private static final int MAX_DOCUMENTS = 512;

    private interface Drawing {
        void draw(Graphics2D g, int width, int height);
    }

    private final Map<Sprite, Optional<Drawing>> documents = new LinkedHashMap<>(64, 0.75f, true) {
        @Override
        protected boolean removeEldestEntry(Map.Entry<Sprite, Optional<Drawing>> eldest) {
            return size() > MAX_DOCUMENTS;
        }
    };
    private @Nullable SVGLoader loader;

    /** Draws a sprite from the origin, smoothly. */
    public void draw(Graphics2D on, Sprite sprite, int width, int height) {
        if (!render(on, sprite, width, height)) {
            // A host's bad art is seen at once, and does not break its painting.
            Graphics2D g = smooth(on);
            g.setColor(Color.MAGENTA);
            g.fillOval(0, 0, width, height);
            g.dispose();
        }
    }

    /** JSVG finds some faults only as it draws, such as a stroke of negative width. */
    private boolean render(Graphics2D on, Sprite sprite, int width, int height) {
        Graphics2D g = smooth(on);
        try {
            if (!documents.containsKey(sprite)) {
                documents.put(sprite, Optional.of(load(sprite)));
            }
            Optional<Drawing> document = documents.getOrDefault(sprite, Optional.empty());
            document.ifPresent(drawing -> drawing.draw(g, width, height));
            return document.isPresent();
        } catch (IOException | RuntimeException | StackOverflowError e) {
            documents.put(sprite, Optional.empty());
            String name = sprite.anchor().isPresent() ? sprite.source() : Plain.quote(sprite.source());
            System.getLogger("org.gemcade")
                    .log(System.Logger.Level.WARNING, "Cannot draw the art " + name + ": " + e.getMessage());
            return false;
        } finally {
            g.dispose();
        }
    }

    private Drawing load(Sprite sprite) throws IOException {
        byte[] file = read(sprite);
        if (PngImage.isPng(file)) {
            return PngImage.decode(file)::draw;
        }
        if (loader == null) {
            // Making one searches the class path for XML parsers.
            loader = new SVGLoader();
        }
        SVGDocument document = loader.load(new ByteArrayInputStream(file), null, LoaderContext.createDefault());
        if (document == null) {
            throw new IOException("it is neither well-formed SVG nor PNG");
        }
        return (g, width, height) -> document.render(null, g, new ViewBox(width, height));
    }

    private static byte[] read(Sprite sprite) throws IOException {
        String source = sprite.source();
        if (sprite.anchor().isEmpty()) {
            return source.startsWith(PNG_URL)
                    ? Base64.getDecoder().decode(source.substring(PNG_URL.length()))
                    : source.getBytes(StandardCharsets.UTF_8);
        }
        try (InputStream in = Resources.open(sprite.anchor().get(), source)) {
            return in.readAllBytes();
        }
    }

    private static Graphics2D smooth(Graphics2D on) {
        Graphics2D g = (Graphics2D) on.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return g;
    }
}
