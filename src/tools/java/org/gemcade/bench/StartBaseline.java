package org.gemcade.bench;

import com.formdev.flatlaf.FlatDarkLaf;
import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** Windows of the launcher's size that run none of Gemcade's code. Each is a program, and adds to the one before. */
final class StartBaseline {
    private StartBaseline() {}

    /** A frame that shows one colour. */
    static final class Bare {
        private Bare() {}

        public static void main(String[] args) {
            SwingUtilities.invokeLater(() -> show(new JFrame(), new JPanel()));
        }

        private static void show(JFrame frame, JPanel board) {
            // A panel, since the X server itself would show a frame's own background before any painting.
            board.setBackground(new Color(0x171E33));
            frame.add(board);
            frame.setTitle("Gemcade baseline");
            frame.setSize(1120, 740);
            frame.setLocationRelativeTo(null);
            frame.setVisible(true);
        }
    }

    /** FlatLaf, a menu bar, and one each of five controls in a MigLayout. */
    static final class Controls {
        private Controls() {}

        public static void main(String[] args) {
            SwingUtilities.invokeLater(() -> Bare.show(frame(), new JPanel()));
        }

        private static JFrame frame() {
            // The same short cuts as the launcher takes: no Metal first, and no HTML kit.
            System.setProperty("swing.defaultlaf", FlatDarkLaf.class.getName());
            FlatDarkLaf.setGlobalExtraDefaults(Map.of("Component.linkColor", "null"));
            JMenu menu = new JMenu("File");
            menu.add("Quit");
            JFrame frame = new JFrame();
            frame.setJMenuBar(new JMenuBar());
            frame.getJMenuBar().add(menu);
            JPanel side = new JPanel(new MigLayout("wrap", "[268!, fill]"));
            String[] levels = {"One", "Two"};
            for (JComponent control : List.of(
                    new JLabel("Levels"),
                    new JToggleButton("Gems"),
                    new JComboBox<>(levels),
                    new JTextField(),
                    new JButton("Play"))) {
                // A caret would blink, and the window never settle.
                control.setFocusable(false);
                side.add(control);
            }
            frame.add(side, BorderLayout.EAST);
            return frame;
        }
    }

    /** Those controls and one SVG, which is read on another thread meanwhile, as the launcher's first is. */
    static final class Art {
        private static final int SIDE_PIXELS = 48;

        private Art() {}

        public static void main(String[] args) {
            CompletableFuture<SVGDocument> icon = new CompletableFuture<>();
            SwingUtilities.invokeLater(() -> Bare.show(Controls.frame(), new JPanel() {
                @Override
                protected void paintComponent(Graphics on) {
                    super.paintComponent(on);
                    Graphics2D g = (Graphics2D) on.create();
                    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
                    icon.join().render(this, g, new ViewBox(SIDE_PIXELS, SIDE_PIXELS));
                    g.dispose();
                }
            }));
            icon.complete(
                    new SVGLoader().load(Objects.requireNonNull(Art.class.getResource("/org/gemcade/app/icon.svg"))));
        }
    }
}
