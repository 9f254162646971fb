package org.gemcade;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.gemcade.engine.Game;
import org.gemcade.engine.colour.Colours;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.draw.Theme;
import org.gemcade.engine.draw.Theme.Role;
import org.gemcade.games.gems.GemGame;
import org.gemcade.testing.EventThread;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What a theme does to a panel's picture. */
@ExtendWith(EventThread.class)
class ThemedPanelTest {
    private static final int LIME = 0xFF80FF00;
    private static final int PLUM = 0xFF800080;

    private final GemGame gems = Gestures.game("time: none", "pxg", "oxo");

    private static Sprite square(int colour) {
        return Sprite.svg("""
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="#%06x"/></svg>
                """.formatted(colour & 0xFFFFFF));
    }

    private static GamePanel playing(Game game, Theme theme) {
        GamePanel panel = new GamePanel(game);
        panel.setTheme(theme);
        panel.setMotionReduced(true);
        panel.start();
        return panel;
    }

    private static BufferedImage picture(GamePanel panel) {
        return Pixels.painted(panel, 400, 300);
    }

    private static long count(GamePanel panel, int colour) {
        return Arrays.stream(Pixels.of(picture(panel)))
                .filter(pixel -> Colours.opaque(pixel) == colour)
                .count();
    }

    @Test
    void theThemeIsABoundPropertyThatRepaintsAtOnce() {
        GamePanel panel = new GamePanel(gems);
        List<Object> heard = new ArrayList<>();
        panel.addPropertyChangeListener("theme", event -> heard.add(event.getNewValue()));
        assertThat(panel.getTheme()).isEqualTo(Theme.dark());
        try (Monitor monitor = Monitor.showing(panel, 300, 200, 1)) {
            panel.setTheme(Theme.light());
            panel.setTheme(Theme.light());
            monitor.assertShowsTheWholePicture("After a change of theme");
        }
        assertThat(heard).containsExactly(Theme.light());
    }

    @ParameterizedTest
    @EnumSource
    void everyGameIsLightInTheLightTheme(Sample sample) {
        assertThat(Arrays.stream(Pixels.of(picture(playing(sample.brief(), Theme.light()))))
                        .map(Colours::luma)
                        .average()
                        .orElseThrow())
                .isGreaterThan(170);
    }

    @ParameterizedTest
    @CsvSource({
        "GEMS,gems.gem",
        "MOLES,moles.hole",
        "MATCH3,match3.star",
        "CONNECT4,connect4.disc-1",
        "MAZE,maze.portal",
        "MOLES,icons.clock"
    })
    void artIsReplacedByName(Sample sample, String name) {
        assertThat(count(playing(sample.brief(), Theme.dark()), LIME)).isZero();
        assertThat(count(playing(sample.brief(), Theme.dark().withArt(name, square(LIME))), LIME))
                .isPositive();
    }

    @Test
    void replacedArtLooksAsItDoesThroughTheGameWithNoPupilsAndWithFloorUnderWalls() {
        Sprite dot = Sprite.svg("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='5'/></svg>");
        GemGame oneWall = Gestures.game("time: none", "pgx");
        Theme theme = Theme.light().withArt("gems.player", dot).withArt("gems.wall", dot);

        Pixels.assertSame(
                "With the theme's art",
                picture(playing(oneWall, theme)),
                picture(playing(oneWall.withArt("player", dot).withArt("wall", dot), Theme.light())),
                0);
    }

    @Test
    void theGamesOwnArtBeatsTheThemes() {
        GamePanel panel =
                playing(gems.withArt("gem", square(PLUM)), Theme.light().withArt("gems.gem", square(LIME)));

        assertThat(count(panel, PLUM)).isPositive();
        assertThat(count(panel, LIME)).isZero();
    }

    @Test
    void aPngFitsItsBoxAndKeepsItsShape() throws IOException {
        BufferedImage wide = new BufferedImage(400, 200, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = wide.createGraphics();
        g.setColor(new Color(LIME));
        g.fillRect(0, 0, 400, 200);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(wide, "png", file);

        for (Sprite png : List.of(Sprite.png(file.toByteArray()), Sprite.resource(getClass(), "lime.png"))) {
            Game game = new SketchGame((surface, tick) -> surface.sprite(png, new Box(50, 50, 40, 40)));
            assertThat(count(playing(game, Theme.dark()), LIME)).isEqualTo(40 * 20);
        }
    }

    @Test
    void aThirdPartysPaletteColoursFollowTheThemeAndItsOwnStay() {
        Game game = new SketchGame((surface, tick) -> {
            surface.rect(new Box(50, 50, 10, 10), 0, Palette.INK);
            surface.rect(new Box(60, 50, 10, 10), 0, Palette.fade(Palette.INK, 0.2));
            surface.rect(new Box(70, 50, 10, 10), 0, LIME);
        });
        BufferedImage picture = picture(playing(game, Theme.highContrast().withColour(Role.INK, 0xFA0000)));

        assertThat(List.of(picture.getRGB(55, 55), picture.getRGB(65, 55), picture.getRGB(75, 55)))
                .containsExactly(0xFFFA0000, 0xFF320000, LIME);
    }

    @Test
    void theHostsColoursBeatTheThemesAndThoseBeatTheLookAndFeels() {
        GamePanel panel = playing(gems, Theme.dark());
        assertThat(picture(panel).getRGB(0, 0)).isEqualTo(panel.getBackground().getRGB());

        panel.setTheme(Theme.highContrast());
        assertThat(picture(panel).getRGB(0, 0)).isEqualTo(Colours.BLACK);

        panel.setBackground(new Color(LIME));
        panel.setForeground(new Color(PLUM));
        assertThat(picture(panel).getRGB(0, 0)).isEqualTo(LIME);
        assertThat(count(panel, PLUM)).isPositive();
    }
}
