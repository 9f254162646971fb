import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import javax.swing.SwingUtilities;
import org.gemcade.GamePanel;

/** Paints the installed library's panel, and fails unless the picture has a board with gems and no missing art. */
public final class Host {
    private static final int MIN_GEM_PIXELS = 500;

    public static void main(String[] args) throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            GamePanel panel = new GamePanel();
            panel.setStatusBarVisible(false);
            panel.setSize(panel.getPreferredSize());
            // At once in play, so that no text is taken for a gem.
            panel.restart();
            List<Color> pixels = paint(panel);
            panel.setPaused(true);

            long gem = count(pixels, c -> c.getGreen() > c.getRed() + 60 && c.getGreen() > c.getBlue() + 30);
            long missing = count(pixels, Color.MAGENTA::equals);
            if (gem < MIN_GEM_PIXELS || missing > 0) {
                throw new AssertionError(gem + " pixels of gems, " + missing + " of missing art");
            }
            System.out.println("The installed library paints the game: " + gem + " pixels of gems.");
        });
    }

    private static List<Color> paint(GamePanel panel) {
        int width = panel.getWidth();
        int height = panel.getHeight();
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        panel.paint(image.createGraphics());
        return Arrays.stream(image.getRGB(0, 0, width, height, null, 0, width))
                .mapToObj(Color::new)
                .toList();
    }

    private static long count(List<Color> pixels, Predicate<Color> test) {
        return pixels.stream().filter(test).count();
    }
}
