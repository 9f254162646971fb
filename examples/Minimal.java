import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.gemcade.GamePanel;

/** The smallest host. Run: {@code java -cp target/gemcade.jar examples/Minimal.java} */
public final class Minimal {
    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> {
            JFrame frame = new JFrame("Gemcade");

            GamePanel panel = new GamePanel();
            frame.add(panel);
            panel.addGameListener(result -> System.out.println(result));

            frame.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
            frame.pack();
            frame.setVisible(true);
        });
    }
}
