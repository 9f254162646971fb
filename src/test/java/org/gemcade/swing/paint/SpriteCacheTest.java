package org.gemcade.swing.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Font;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.logging.Handler;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.frame.Bitmap;
import org.gemcade.engine.frame.DisplayList;
import org.gemcade.engine.frame.Mark;
import org.gemcade.engine.frame.SpriteCache;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SpriteCacheTest {
    private static final Sprite RED = Sprite.svg(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><rect width='1' height='1' fill='red'/></svg>");

    private final SpriteCache cache = new SpriteCache(new Java2D(new Font(Font.DIALOG, Font.PLAIN, 12)));
    private final Handler console = Logger.getLogger("").getHandlers()[0];

    /** The warnings about bad art would read as failures in the build's output. */
    @BeforeEach
    void hush() {
        console.setFilter(entry -> false);
    }

    @AfterEach
    void unhush() {
        console.setFilter(null);
    }

    @Test
    void aSpriteIsRasterisedOncePerSize() {
        assertThat(image(RED, 8)).isSameAs(image(RED, 8));
        assertThat(image(RED, 9).getRGB(8, 8)).isEqualTo(Color.RED.getRGB());
    }

    @Test
    void resizingWithoutEndStaysWithinTheBudget() {
        List<Bitmap> made =
                IntStream.range(1000, 1012).mapToObj(side -> bitmap(RED, side)).toList();
        // Eight of them fit, and nine do not.
        assertThat(bitmap(RED, 1004)).isSameAs(made.get(4));
        assertThat(bitmap(RED, 1003)).isNotSameAs(made.get(3));
    }

    @Test
    void artThatIsMissingOrBrokenShowsAsAMagentaDisc() {
        for (Sprite bad : List.of(
                Sprite.resource(getClass(), "absent.svg"),
                Sprite.svg("<svg"),
                Sprite.svg(""),
                Sprite.svg("<html/>"),
                Sprite.svg(
                        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'><path d='M0 0H8' stroke='red' stroke-width='-1'/></svg>"))) {
            assertThat(image(bad, 8).getRGB(4, 4)).as(bad.source()).isEqualTo(Color.MAGENTA.getRGB());
        }
    }

    @Test
    void onlyASpriteThatFillsItsBoxIsOpaque() {
        Sprite patch = Sprite.svg(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'><rect x='1' y='2' width='3' height='4'/></svg>");

        assertThat(bitmap(RED, 8).isOpaque()).isTrue();
        assertThat(bitmap(patch, 8).isOpaque()).isFalse();
        assertThat(bitmap(patch, 8).ink()).isEqualTo(new Box(1, 2, 3, 4));
    }

    private BufferedImage image(Sprite sprite, int side) {
        return Raster.imageOf(bitmap(sprite, side));
    }

    private Bitmap bitmap(Sprite sprite, int side) {
        Box box = new Box(0, 0, side, side);
        DisplayList list = new DisplayList(cache, box);
        list.sprite(sprite, box);
        return ((Mark.Image) list.marks().get(0)).bitmap();
    }
}
