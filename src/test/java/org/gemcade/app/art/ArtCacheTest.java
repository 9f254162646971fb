package org.gemcade.app.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.swing.icon.SpriteIcon;
import org.gemcade.swing.paint.SvgRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArtCacheTest {
    private static final String VERSION = "Gemcade 1";
    private static final Sprite ICON = Sprite.resource(ArtCache.class, "/org/gemcade/app/icon.svg");
    private static final Sprite RED = square("red");

    private final ArtCache cache = new ArtCache();

    @TempDir
    Path folder;

    private static Sprite square(String fill) {
        return Sprite.svg("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><rect width='1' height='1' fill='"
                + fill + "'/></svg>");
    }

    private static int[] pixels(SvgRenderer renderer, Sprite sprite, int side, double scale) {
        int across = (int) (side * scale);
        BufferedImage image = new BufferedImage(across, across, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = image.createGraphics();
        g.scale(scale, scale);
        renderer.draw(g, sprite, side, side);
        g.dispose();
        return image.getRGB(0, 0, across, across, null, 0, across);
    }

    private Path file() {
        return folder.resolve("art.cache");
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.5, 2, 10})
    void keptArtLooksAsDrawnArtDoesAtEveryScale(double scale) {
        int[] drawn = pixels(new SvgRenderer(), ICON, (int) (32 * scale), 1);
        assertThat(pixels(cache, ICON, 32, scale)).isEqualTo(drawn);
        assertThat(pixels(cache, ICON, 16, 1)).isEqualTo(pixels(new SvgRenderer(), ICON, 16, 1));
        cache.save(folder, VERSION);

        ArtCache next = new ArtCache();
        assertThat(next.load(folder, VERSION)).isTrue();
        assertThat(pixels(next, ICON, 32, scale)).isEqualTo(drawn);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void anIconFillsItsClipWhereverAFractionalScalePutsIt(int place) {
        BufferedImage image = new BufferedImage(40, 40, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = image.createGraphics();
        g.scale(1.5, 1.5);

        new SpriteIcon(RED, 16, cache).paintIcon(null, g, place, place);

        assertThat(IntStream.of(image.getRGB(0, 0, 40, 40, null, 0, 40)).filter(pixel -> pixel != 0))
                .hasSize(24 * 24)
                .containsOnly(Color.RED.getRGB());
    }

    @Test
    void keptPixelsStandForTheSameArtAlone() throws IOException {
        CRC32 sum = new CRC32();
        sum.update(RED.source().getBytes(StandardCharsets.UTF_8));
        Rasters planted = new Rasters();
        planted.put(Rasters.key((int) sum.getValue(), 1, 1), IntBuffer.wrap(new int[] {Color.CYAN.getRGB()}));
        Files.write(file(), planted.encode(VERSION));

        cache.load(folder, VERSION);

        assertThat(pixels(cache, RED, 1, 1)).containsExactly(Color.CYAN.getRGB());
        assertThat(pixels(cache, square("blue"), 1, 1)).containsExactly(Color.BLUE.getRGB());
    }

    @Test
    void aDamagedFileIsReplaced() throws IOException {
        Files.writeString(file(), "not what was written");

        assertThat(cache.load(folder, VERSION)).isFalse();
        assertThat(pixels(cache, RED, 1, 1)).containsExactly(Color.RED.getRGB());
        cache.save(folder, VERSION);

        assertThat(new ArtCache().load(folder, VERSION)).isTrue();
    }

    @Test
    void aFolderInTheFilesPlaceCostsNothing() throws IOException {
        Path inside = Files.writeString(Files.createDirectory(file()).resolve("mine.txt"), "mine");

        assertThat(cache.load(folder, VERSION)).isFalse();
        pixels(cache, RED, 1, 1);
        cache.save(folder, VERSION);

        assertThat(inside).hasContent("mine");
    }

    @Test
    void neitherBadArtNorHugeArtNorARehearsalIsKept() {
        assertThat(pixels(cache, Sprite.svg("<svg"), 9, 1)).contains(Color.MAGENTA.getRGB());
        assertThat(pixels(cache, Sprite.resource(ArtCache.class, "absent.svg"), 9, 1))
                .contains(Color.MAGENTA.getRGB());
        assertThat(pixels(cache, RED, Rasters.MAX_SIDE_PIXELS + 1, 1)).containsOnly(Color.RED.getRGB());
        cache.rehearse(ICON);

        cache.save(folder, VERSION);

        assertThat(folder).isEmptyDirectory();
    }
}
