package org.gemcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gemcade.Gestures.game;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import javax.swing.BorderFactory;
import javax.swing.KeyStroke;
import org.gemcade.engine.Phase;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.testing.EventThread;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(EventThread.class)
class ScreenTest {
    private static final List<Integer> ARROWS =
            List.of(KeyEvent.VK_UP, KeyEvent.VK_LEFT, KeyEvent.VK_DOWN, KeyEvent.VK_RIGHT);

    private final GamePanel panel =
            new GamePanel(game("time: 5", "pgogtoszog", "gox>ooxgio", "ogohkdooit", "ogoegoocog"));

    @AfterEach
    void stop() {
        panel.setEnabled(false);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.25, 1.5})
    void paintingOnlyWhatChangedGivesTheSamePixelsAsPaintingAll(double scale) {
        Random random = new Random(7);
        Set<Phase> phases = new HashSet<>();
        try (Monitor monitor = Monitor.showing(panel, 321, 243, scale)) {
            for (int move = 0; move < 50; move++) {
                Gestures.tap(panel, move % 20 > 17 ? KeyEvent.VK_P : ARROWS.get(random.nextInt(ARROWS.size())));
                panel.frame(1 + random.nextInt(5));
                panel.frame(1 + random.nextInt(12));
                phases.add(panel.getPhase());
                monitor.assertShowsTheWholePicture("While " + panel.getPhase());
            }
        }
        assertThat(phases).contains(Phase.PLAYING, Phase.PAUSED, Phase.OVER);
    }

    @Test
    void aScrollingLevelLeavesNothingBehind() {
        panel.setGame(game("p" + "og".repeat(40), "ox".repeat(40) + "o"));
        try (Monitor monitor = Monitor.showing(panel, 321, 243, 1.25)) {
            Gestures.press(panel, KeyEvent.VK_RIGHT);
            for (int frame = 0; frame < 30; frame++) {
                panel.frame(7);
                monitor.assertShowsTheWholePicture("While " + panel.getPhase());
            }
            assertThat(panel.getScore()).isEqualTo(10);
        }
    }

    @Test
    void aStepRepaintsASmallPartOfThePanel() {
        panel.setGame(game("time: none", "poooooooog", "oooooooooo", "oooooooooo"));
        panel.restart();
        try (Monitor monitor = Monitor.showing(panel, 400, 300, 1)) {
            Gestures.stepRight(panel);

            assertThat(monitor.takePaintedArea()).isBetween(1L, 400L * 300 / 10);
        }
    }

    @Test
    void aSnapshotAtAnotherScaleDoesNotDisturbTheDisplay() {
        try (Monitor monitor = Monitor.showing(panel, 321, 243, 1)) {
            panel.start();
            panel.frame(20);
            Graphics2D snapshot = new BufferedImage(100, 80, BufferedImage.TYPE_INT_RGB).createGraphics();
            snapshot.scale(0.3, 0.3);
            panel.paint(snapshot);
            for (int frame = 0; frame < 10; frame++) {
                panel.frame(3);
                monitor.assertShowsTheWholePicture("While " + panel.getPhase());
            }
        }
    }

    @Test
    void thePromptsFollowAKeyThatIsRebound() {
        try (Monitor monitor = Monitor.showing(panel, 480, 360, 1)) {
            int[] before = Pixels.of(monitor.seen());
            panel.getInputMap().put(KeyStroke.getKeyStroke("I"), "up");
            panel.repaint();

            assertThat(Arrays.equals(before, Pixels.of(monitor.seen()))).isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.25, 1.5, 1.75})
    void tilesMeetWithoutSeams(double scale) {
        Sprite flat = Sprite.svg(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><rect width='1' height='1' fill='#f08'/></svg>");
        panel.setGame(game("ooooooo", "opooogo", "ooooooo")
                .withArt("floor", flat)
                .withArt("gem", flat)
                .withArt("player", flat));
        panel.setStatusBarVisible(false);
        panel.restart();
        try (Monitor monitor = Monitor.showing(panel, 333, 247, scale)) {
            BufferedImage image = monitor.seen();
            int[] pixels = Pixels.of(image);
            Rectangle board = new Rectangle(-1, -1);
            long tiled = 0;
            for (int i = 0; i < pixels.length; i++) {
                if ((pixels[i] & 0xFFFFFF) == 0xFF0088) {
                    board.add(new Rectangle(i % image.getWidth(), i / image.getWidth(), 1, 1));
                    tiled++;
                }
            }
            assertThat(board.width).isGreaterThan(image.getWidth() / 2);
            assertThat(tiled).isEqualTo((long) board.width * board.height);
        }
    }

    @Test
    void nothingIsDrawnWithinTheInsets() {
        panel.setBackground(Color.ORANGE);
        panel.setBorder(BorderFactory.createEmptyBorder(30, 40, 50, 60));
        BufferedImage image = paint(400, 300);
        Graphics2D g = image.createGraphics();
        assertThat(image.getRGB(200, 150)).isNotEqualTo(Color.ORANGE.getRGB());
        g.setColor(Color.ORANGE);
        g.fillRect(40, 30, 300, 220);

        assertThat(Arrays.stream(Pixels.of(image)).distinct()).containsExactly(Color.ORANGE.getRGB());
    }

    @Test
    void everySizePaintsEveryPixelInEveryPhase() {
        List<Runnable> steps = List.of(() -> {}, panel::start, () -> panel.setPaused(true), () -> {
            panel.start();
            panel.frame(900);
        });
        int[] sides = {0, 1, 7, 23, 51, 64, 130};
        for (Runnable step : steps) {
            step.run();
            panel.frame(10);
            for (int width : sides) {
                for (int height : sides) {
                    long opaque = Arrays.stream(Pixels.of(paint(width, height)))
                            .filter(rgb -> rgb >>> 24 == 0xFF)
                            .count();
                    assertThat(opaque).isEqualTo((long) width * height);
                }
            }
        }
    }

    @Test
    void hidingTheStatusBarGivesItsRoomToTheBoard() {
        ProbeGame game = new ProbeGame();
        panel.setGame(game);
        paint(400, 300);
        Box below = game.area;
        panel.setStatusBarVisible(false);
        paint(400, 300);

        assertThat(game.area.y()).isLessThan(below.y());
        assertThat(game.area.bottom()).isEqualTo(below.bottom());
    }

    private BufferedImage paint(int width, int height) {
        BufferedImage image = new BufferedImage(Math.max(1, width), Math.max(1, height), BufferedImage.TYPE_INT_ARGB);
        panel.setSize(width, height);
        panel.paint(image.createGraphics());
        return image;
    }
}
