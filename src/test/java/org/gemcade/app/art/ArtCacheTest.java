package org.gemcade.app.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import javax.swing.Icon;
import javax.swing.JLabel;
import org.gemcade.GamePanel;
import org.gemcade.Pictures;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.games.gems.GemGame;
import org.gemcade.testing.EventThread;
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

    private static int[] pixels(ArtCache from, Sprite sprite, int side, double scale) {
        return pixels(from.icon(sprite, side), null, scale);
    }

    private static int[] pixels(Icon icon, Component owner, double scale) {
        int across = (int) (icon.getIconWidth() * scale);
        BufferedImage image = new BufferedImage(across, across, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = image.createGraphics();
        g.scale(scale, scale);
        icon.paintIcon(owner, g, 0, 0);
        g.dispose();
        return image.getRGB(0, 0, across, across, null, 0, across);
    }

    private Path file() {
        return folder.resolve("art.cache");
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.5, 2, 10})
    void keptArtLooksAsDrawnArtDoesAtEveryScale(double scale) {
        int[] drawn = pixels(Pictures.icon(ICON, 32), null, scale);
        assertThat(pixels(cache, ICON, 32, scale)).isEqualTo(drawn);
        assertThat(pixels(cache, ICON, 16, 1)).isEqualTo(pixels(Pictures.icon(ICON, 16), null, 1));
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

        cache.icon(RED, 16).paintIcon(null, g, place, place);

        assertThat(IntStream.of(image.getRGB(0, 0, 40, 40, null, 0, 40)).filter(pixel -> pixel != 0))
                .hasSize(24 * 24)
                .containsOnly(Color.RED.getRGB());
    }

    @Test
    void keptPixelsStandForTheSameArtAlone() throws IOException {
        CRC32 sum = new CRC32();
        sum.update(RED.source().getBytes(StandardCharsets.UTF_8));
        Rasters planted = new Rasters();
        planted.put(Rasters.key((int) sum.getValue(), 1), IntBuffer.wrap(new int[] {Color.CYAN.getRGB()}));
        Files.write(file(), planted.encode(VERSION));

        cache.load(folder, VERSION);

        assertThat(pixels(cache, RED, 1, 1)).containsExactly(Color.CYAN.getRGB());
        assertThat(pixels(cache, square("blue"), 1, 1)).containsExactly(Color.BLUE.getRGB());
    }

    @Test
    void artThatTakesInkIsKeptForEachColourAndLeftToTheBoard() {
        Icon icon = cache.icon(square("currentColor"), 1);
        JLabel owner = new JLabel();
        for (Color ink : List.of(Color.RED, Color.BLUE, Color.RED)) {
            owner.setForeground(ink);
            assertThat(pixels(icon, owner, 1)).containsExactly(ink.getRGB());
        }
        owner.setEnabled(false);
        assertThat(pixels(icon, owner, 1)).isEqualTo(pixels(Pictures.icon(square("currentColor"), 1), owner, 1));
        assertThat(cache.forBoard(square("currentColor"), 1)).isNull();
    }

    @Test
    void aPngKeepsItsDetail() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(Pictures.of(new GemGame(), 32, 32), "png", file);
        Sprite png = Sprite.png(file.toByteArray());

        assertThat(pixels(cache, png, 32, 1)).isEqualTo(pixels(Pictures.icon(png, 32), null, 1));
    }

    @Test
    void aPanelPaintsTheIconsThatItsHostGivesAndTheCachesLookAsItsOwnDo() {
        BiFunction<Sprite, Integer, Icon> kept = cache::forBoard;
        BiFunction<Sprite, Integer, Icon> red = (sprite, side) -> Pictures.icon(RED, side);
        int[] own = board(null);

        assertThat(Arrays.equals(board(kept), own)).isTrue();
        assertThat(Arrays.equals(board(red), own)).isFalse();
        assertThat(Arrays.equals(board("no function"), own)).isTrue();
    }

    private static int[] board(Object icons) {
        return EventThread.get(() -> {
            GamePanel panel = new GamePanel();
            panel.putClientProperty("gemcade.icons", icons);
            panel.setSize(600, 450);
            BufferedImage image = new BufferedImage(600, 450, BufferedImage.TYPE_INT_RGB);
            panel.paint(image.createGraphics());
            return image.getRGB(0, 0, 600, 450, null, 0, 600);
        });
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
    void neitherBrokenArtNorHugeArtNorARehearsalIsKept() {
        assertThat(pixels(cache, Sprite.resource(ArtCache.class, "absent.svg"), 9, 1))
                .contains(Color.MAGENTA.getRGB());
        assertThat(pixels(cache, Sprite.svg("<svg"), 9, 1)).contains(Color.MAGENTA.getRGB());
        assertThat(pixels(cache, RED, Rasters.MAX_SIDE_PIXELS + 1, 1)).containsOnly(Color.RED.getRGB());
        cache.rehearse(ICON);

        cache.save(folder, VERSION);

        assertThat(folder).isEmptyDirectory();
    }
}
