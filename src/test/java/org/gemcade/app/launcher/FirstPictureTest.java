package org.gemcade.app.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gemcade.testing.EventThread.await;
import static org.gemcade.testing.EventThread.get;
import static org.gemcade.testing.EventThread.run;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import javax.swing.JFrame;
import javax.swing.JTextField;
import org.gemcade.GamePanel;
import org.gemcade.testing.RealDisplay;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("window")
class FirstPictureTest {
    @RegisterExtension
    final RealDisplay desk = new RealDisplay();

    private static int[] picture(GamePanel panel) {
        BufferedImage image = new BufferedImage(panel.getWidth(), panel.getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        panel.paint(g);
        g.dispose();
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    @Test
    void theFirstPictureIsTheFocusedOneAndGivesWayIfNoFocusComes() {
        GamePanel panel = get(GamePanel::new);
        JTextField field = get(JTextField::new);
        JFrame window = get(() -> {
            JFrame frame = new JFrame("Gemcade");
            // With no layout, the panel's size does not depend on the window's borders.
            frame.setLayout(null);
            frame.add(field).setBounds(0, 0, 600, 30);
            frame.add(panel).setBounds(0, 30, 600, 450);
            frame.setSize(640, 540);
            FirstPicture.prepare(frame, panel);
            return frame;
        });
        int[] first = get(() -> picture(panel));

        desk.open(window);
        desk.awaitFocus(field);
        await("the card asks for a click", () -> !Arrays.equals(picture(panel), first));
        int[] unfocused = desk.pixels(panel);

        run(panel::requestFocusInWindow);
        desk.awaitFocus(panel);
        assertThat(Arrays.equals(get(() -> picture(panel)), first)).isTrue();

        run(field::requestFocusInWindow);
        desk.awaitFocus(field);
        assertThat(Arrays.equals(desk.pixels(panel), unfocused)).isTrue();
    }
}
