package org.gemcade.swing.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.awt.Font;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Pen;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.frame.Compositor;
import org.gemcade.engine.frame.DisplayList;
import org.gemcade.engine.frame.SpriteCache;
import org.junit.jupiter.api.Test;

/** Keeping still layers, painting only what changed and leaving out what is hidden change no pixel. */
class CompositorTest {
    private static final Box ALL = new Box(0, 0, 320, 240);
    private static final Sprite TILE = square("fill='#f08'");
    private static final Sprite VEIL = square("fill='#08f' opacity='.5'");
    private static final Font FONT = new Font(Font.DIALOG, Font.PLAIN, 12);

    private final Java2D platform = new Java2D(FONT);
    private final Compositor compositor = new Compositor(platform);
    private final List<Object> painted = new ArrayList<>();

    private static Sprite square(String paint) {
        return Sprite.svg("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1' preserveAspectRatio='none'>"
                + "<rect width='1' height='1' " + paint + "/></svg>");
    }

    @Test
    void leavingOutWhatIsHiddenChangesNoPixel() {
        SpriteCache sprites = new SpriteCache(platform);
        for (int seed = 0; seed < 60; seed++) {
            DisplayList list = new DisplayList(sprites, ALL);
            scatter(list, ALL, seed, 1 + seed);
            BufferedImage culled = blank();
            BufferedImage plain = blank();
            list.paint(brush(culled), ALL);
            list.marks().forEach(mark -> mark.paint(brush(plain), mark.bounds()));
            assertSame("picture " + seed, culled, plain);
        }
    }

    @Test
    void layersThatChangeMoveComeAndGoLeaveNoStalePixel() {
        Random random = new Random(1);
        BufferedImage screen = blank();
        int[][] layers = new int[6][3];
        for (int frame = 0; frame < 300; frame++) {
            layers[random.nextInt(layers.length)][random.nextInt(3)] = random.nextInt(4);
            int movers = random.nextInt(3);
            Consumer<Surface> picture = surface -> {
                surface.rect(ALL, 0, Palette.SCREEN);
                for (int[] layer : layers) {
                    Box box = new Box(layer[0] * 100 - 40, layer[1] * 70 - 30, 120, 100);
                    if (layer[2] > 0) {
                        surface.still(box, layer[2], inner -> content(inner, box, layer[2]));
                    }
                }
                scatter(surface, ALL, 0, movers);
            };
            for (Box part : compositor.draw(ALL.width(), ALL.height(), "look", picture)) {
                compositor.paint(brush(screen), part);
            }
            assertSame("frame " + frame, screen, fresh(picture));
        }
    }

    @Test
    void anOpaqueLayerLooksAsItWouldIfItWereNotKept() {
        Box box = new Box(33, 21, 120, 100);
        assertSame(
                "the layer",
                fresh(surface -> surface.still(box, 3, layer -> content(layer, box, 3))),
                fresh(surface -> {
                    surface.clip(box);
                    content(surface, box, 3);
                }));
    }

    @Test
    void aLayerIsDrawnAgainOnlyForAnotherKeySizeOrLook() {
        Box box = new Box(10, 10, 50, 50);
        draw("look", box, "a");
        assertThat(draw("look", box, "a")).isEmpty();
        draw("look", box.moved(7, 0), "a");
        assertThat(painted).containsExactly("a");

        draw("look", box, "b");
        draw("look", box.inset(1), "b");
        draw("other look", box.inset(1), "b");
        assertThat(painted).containsExactly("a", "b", "b", "b");
    }

    @Test
    void onlyWhatDiffersInALayerIsDamage() {
        draw("look", ALL, "a");
        List<Box> damage = compositor.draw(
                ALL.width(),
                ALL.height(),
                "look",
                surface -> surface.still(ALL, "b", layer -> {
                    layer.rect(ALL, 0, Palette.RIM);
                    layer.sprite(TILE, new Box(40, 50, 8, 9));
                }));
        assertThat(damage).containsExactly(new Box(40, 50, 8, 9));
    }

    @Test
    void aLayerFarLargerThanTheFrameIsNotKeptAndOneOutOfSightIsNotDrawn() {
        draw("look", ALL.inset(-1000), "huge");
        draw("look", ALL.inset(-1000), "huge");
        draw("look", ALL.moved(ALL.width(), 0), "aside");
        assertThat(painted).containsExactly("huge", "huge");
    }

    @Test
    void theFrameAfterOneThatThrewIsPaintedWhole() {
        draw("look", ALL, "a");
        assertThatIllegalStateException()
                .isThrownBy(() -> compositor.draw(ALL.width(), ALL.height(), "look", surface -> {
                    throw new IllegalStateException();
                }));

        assertThat(draw("look", ALL, "a")).containsExactly(ALL);
    }

    private List<Box> draw(String look, Box box, String key) {
        return compositor.draw(
                ALL.width(),
                ALL.height(),
                look,
                surface -> surface.still(box, key, layer -> {
                    painted.add(key);
                    layer.rect(box, 0, Palette.RIM);
                }));
    }

    /** Each kind adds to the one before, and from the third they are opaque. */
    private static void content(Surface layer, Box box, int kind) {
        if (kind >= 3) {
            layer.rect(box, 0, Palette.PLATE);
        }
        scatter(layer, box, 5, 3 * kind);
    }

    private static void scatter(Surface surface, Box area, long seed, int marks) {
        Random random = new Random(seed);
        for (int mark = 0; mark < marks; mark++) {
            int side = area.height() * (1 + random.nextInt(4)) / 6;
            Box box = Box.around(
                    area.x() + random.nextInt(area.width()), area.y() + random.nextInt(area.height()), side, side);
            boolean solid = random.nextBoolean();
            int colour = random.nextInt(1 << 24) | (solid ? 0xFF : 0x80) << 24;
            switch (random.nextInt(6)) {
                case 0, 1 -> surface.sprite(random.nextBoolean() ? TILE : VEIL, box, 1, solid ? 1 : 0.5);
                case 2 -> surface.text("Gem", box.x(), box.centreY(), new Pen(side / 2, solid, colour));
                case 3 -> surface.line(box.x(), box.y(), box.right(), box.centreY(), 3, colour);
                default -> surface.rect(box, random.nextInt(9), colour);
            }
        }
    }

    private BufferedImage fresh(Consumer<Surface> picture) {
        Compositor unused = new Compositor(platform);
        unused.draw(ALL.width(), ALL.height(), "look", picture);
        BufferedImage image = blank();
        unused.paint(brush(image), ALL);
        return image;
    }

    private GraphicsBrush brush(BufferedImage image) {
        return new GraphicsBrush(image.createGraphics(), platform);
    }

    private static BufferedImage blank() {
        return new BufferedImage(ALL.width(), ALL.height(), BufferedImage.TYPE_INT_RGB);
    }

    private static void assertSame(String what, BufferedImage seen, BufferedImage wanted) {
        assertThat(Arrays.mismatch(pixels(seen), pixels(wanted)))
                .as("the first wrong pixel of %s", what)
                .isEqualTo(-1);
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
