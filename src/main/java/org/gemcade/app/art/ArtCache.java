package org.gemcade.app.art;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.io.TextFiles;
import org.gemcade.swing.paint.SvgRenderer;
import org.jspecify.annotations.Nullable;

/**
 * Draws each sprite once at a size, and copies those pixels from then on. It knows art by its content, so art that
 * changes is drawn again. Trouble with its file costs only time, and nobody is told. Any thread may use it.
 */
public final class ArtCache extends SvgRenderer {
    /** The one that the application's icons and the launcher's board share. */
    public static final ArtCache SHARED = new ArtCache();

    private static final String FILE = "art.cache";

    /** An icon asks at every paint, and a resource does not change. */
    private final Map<Sprite, Integer> resourceChecksums = new ConcurrentHashMap<>();

    /** Held while SVG is drawn, since two threads that set up its renderer at once could deadlock. Kept art does not wait for it. */
    private final Object drawing = new Object();

    private Rasters rasters = new Rasters();
    private boolean changed;

    ArtCache() {}

    /** Takes up what a folder keeps, or else what came with the application's own Java, and saves as the program ends. */
    public void keepIn(Path folder, String version) {
        if (!load(folder, version)) {
            load(Path.of(System.getProperty("java.home"), "lib"), version);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> save(folder, version)));
    }

    /** Draws a sprite and throws the picture away, so that the SVG renderer is ready for art that has not been kept. */
    public void rehearse(Sprite sprite) {
        drawAfresh(new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB_PRE), sprite);
    }

    /** Tells whether a folder had a file to take up. */
    synchronized boolean load(Path folder, String version) {
        Path file = folder.resolve(FILE);
        try {
            Optional<Rasters> kept = Files.isRegularFile(file) && Files.size(file) <= Rasters.MAX_BYTES
                    ? Rasters.decode(Files.readAllBytes(file), version)
                    : Optional.empty();
            rasters = kept.orElse(rasters);
            return kept.isPresent();
        } catch (IOException drawnAfresh) {
            return false;
        }
    }

    synchronized void save(Path folder, String version) {
        try {
            if (changed) {
                TextFiles.write(Files.createDirectories(folder).resolve(FILE), rasters.encode(version));
            }
        } catch (IOException drawnAfreshNextTime) {
            // A folder that cannot be written is reported when there is something of the player's to save.
        }
    }

    @Override
    protected boolean render(Graphics2D on, Sprite sprite, int width, int height) {
        AffineTransform transform = on.getTransform();
        int across = (int) (width * transform.getScaleX());
        int down = (int) (height * transform.getScaleY());
        boolean fits = Math.min(across, down) > 0 && Math.max(across, down) <= Rasters.MAX_SIDE_PIXELS;
        Integer checksum = fits ? checksum(sprite) : null;
        if (checksum == null) {
            return drawAfresh(on, sprite, width, height);
        }
        BufferedImage image = new BufferedImage(across, down, BufferedImage.TYPE_INT_ARGB_PRE);
        if (!fill(image, sprite, Rasters.key(checksum, across, down))) {
            return false;
        }
        // On whole device pixels, or a fractional scale would blur it. A half rounds down, as it does for the clip.
        on.setTransform(AffineTransform.getTranslateInstance(
                Math.ceil(transform.getTranslateX() - 0.5), Math.ceil(transform.getTranslateY() - 0.5)));
        on.drawImage(image, 0, 0, null);
        on.setTransform(transform);
        return true;
    }

    /** Art that fails is not kept, so that every start logs why. */
    private boolean fill(BufferedImage image, Sprite sprite, long key) {
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        if (copy(key, pixels)) {
            return true;
        }
        boolean drawn = drawAfresh(image, sprite);
        if (drawn) {
            keep(key, pixels);
        }
        return drawn;
    }

    private synchronized boolean copy(long key, int[] into) {
        return rasters.copy(key, into);
    }

    private synchronized void keep(long key, int[] pixels) {
        rasters.put(key, IntBuffer.wrap(pixels));
        changed = true;
    }

    private boolean drawAfresh(BufferedImage image, Sprite sprite) {
        Graphics2D g = image.createGraphics();
        boolean drawn = drawAfresh(g, sprite, image.getWidth(), image.getHeight());
        g.dispose();
        return drawn;
    }

    private boolean drawAfresh(Graphics2D on, Sprite sprite, int width, int height) {
        synchronized (drawing) {
            return super.render(on, sprite, width, height);
        }
    }

    private @Nullable Integer checksum(Sprite sprite) {
        return sprite.anchor().isPresent()
                ? resourceChecksums.computeIfAbsent(sprite, ArtCache::readChecksum)
                : readChecksum(sprite);
    }

    private static @Nullable Integer readChecksum(Sprite sprite) {
        try {
            CRC32 sum = new CRC32();
            sum.update(read(sprite));
            return (int) sum.getValue();
        } catch (IOException | IllegalArgumentException leftToTheRenderer) {
            return null;
        }
    }
}
