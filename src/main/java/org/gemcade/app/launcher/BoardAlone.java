package org.gemcade.app.launcher;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Graphics;
import javax.swing.BorderFactory;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.gemcade.GamePanel;

/** What a launcher shows first: the board, with room left for the controls and menus, which take longer to build. */
final class BoardAlone extends JPanel {

    private final Runnable next;
    private boolean painted;

    private BoardAlone(GamePanel panel, Runnable next) {
        super(new BorderLayout());
        this.next = next;
        int margin = UIScale.scale(Launcher.MARGIN);
        setBorder(BorderFactory.createEmptyBorder(margin, margin, margin, UIScale.scale(Sidebar.WIDTH_PIXELS)));
        add(panel);
    }

    /** Fills a window, and runs {@code next} once the board is on the screen. */
    static void put(JFrame window, GamePanel panel, Runnable next) {
        JMenuBar menus = new JMenuBar();
        menus.add(new JMenu(" "));
        window.setJMenuBar(menus);
        window.setContentPane(new BoardAlone(panel, next));
    }

    @Override
    protected void paintChildren(Graphics g) {
        super.paintChildren(g);
        if (!painted) {
            painted = true;
            SwingUtilities.invokeLater(() -> {
                getToolkit().sync();
                next.run();
            });
        }
    }
}
