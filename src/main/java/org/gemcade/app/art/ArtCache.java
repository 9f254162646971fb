package org.gemcade.app.art;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javax.swing.Icon;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.io.TextFiles;
import org.jspecify.annotations.Nullable;

/**
 * Draws each sprite once at a size, and copies those pixels from then on. Trouble with its file costs only time, and nobody
 * is told. Any thread may use it.
 */
public final class ArtCache {
    /** The one that the application's icons and the launcher's board share. */
    public static final ArtCache SHARED = new ArtCache();

    private static final String FILE = "art.cache";

    /** A game may make new SVG text for every frame. */
    private static final int MAX_SPRITES = 512;

    /** Held while SVG is drawn, since two threads that set up its renderer at once could deadlock. Kept art does not wait for it. */
    private final Object drawing = new Object();

    private final Map<Sprite, Art> bySprite = new HashMap<>();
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

    /** Returns a sprite as an icon. */
    public Icon icon(Sprite sprite, int side) {
        return new KeptIcon(this, sprite, side);
    }

    /** Returns the icon for a panel's board, or null if the panel is to draw the sprite itself. */
    public @Nullable Icon forBoard(Sprite sprite, int side) {
        Art art = art(sprite);
        return art.fits(side) && !art.takesInk() ? icon(sprite, side) : null;
    }

    /** Draws a sprite and throws the picture away, so that the SVG renderer is ready for art that has not been kept. */
    public void rehearse(Sprite sprite) {
        draw(art(sprite), null, new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB_PRE));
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

    synchronized Art art(Sprite sprite) {
        if (bySprite.size() > MAX_SPRITES) {
            bySprite.clear();
        }
        return bySprite.computeIfAbsent(sprite, Art::new);
    }

    /** Returns the picture of some art, which is drawn unless it has been kept. */
    BufferedImage picture(Art art, @Nullable Component owner, int side) {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB_PRE);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        long key = Rasters.key(art.checksum(owner), side);
        if (!copy(key, pixels)) {
            draw(art, owner, image);
            // Art that fails shows as a magenta disc. That is not kept, so that every start logs why.
            if (image.getRGB(side / 2, side / 2) != Color.MAGENTA.getRGB()) {
                keep(key, pixels);
            }
        }
        return image;
    }

    private synchronized boolean copy(long key, int[] into) {
        return rasters.copy(key, into);
    }

    private synchronized void keep(long key, int[] pixels) {
        rasters.put(key, IntBuffer.wrap(pixels));
        changed = true;
    }

    private void draw(Art art, @Nullable Component owner, BufferedImage image) {
        Graphics2D g = image.createGraphics();
        synchronized (drawing) {
            art.draw(owner, g, image.getWidth());
        }
        g.dispose();
    }
}
