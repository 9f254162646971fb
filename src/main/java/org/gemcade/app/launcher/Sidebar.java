package org.gemcade.app.launcher;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.HashSet;
import java.util.Set;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.Scrollable;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.controls.Form;
import org.gemcade.app.controls.LauncherServices;
import org.jspecify.annotations.Nullable;

/** The control panel: the game chooser, the chosen game's controls, and pause and restart or a replay's strip. */
final class Sidebar extends JPanel {
    private static final int WIDTH_PIXELS = 268;

    private static final int MAX_WIDTH_PIXELS = 330;
    private static final int SCROLL_STEP = 16;

    private final Slot slot = new Slot();
    private final Set<JComponent> shownBefore = new HashSet<>();

    /** Made for the first replay, since most starts have none. */
    private @Nullable ReplayBar replayBar;

    Sidebar(LauncherServices services, GameChooser chooser, PlaybackCommands playback, ReplayCommands replays) {
        // It is wider only in a language whose names for the games need that.
        super(new MigLayout(
                "insets 8 0 10 0, fill, wrap, hidemode 3, gap 0 8",
                "[" + WIDTH_PIXELS + ":pref:" + MAX_WIDTH_PIXELS + ", fill]"));
        JScrollPane scroller = new JScrollPane(slot);
        scroller.setBorder(BorderFactory.createEmptyBorder());
        JButton pause = playback.pause().button();
        pause.putClientProperty(FlatClientProperties.STYLE_CLASS, "primary");
        JButton restart = playback.restart().button();
        restart.putClientProperty(FlatClientProperties.STYLE_CLASS, "roomy");
        add(chooser, "gap 8 12, wmin 0");
        add(scroller, "grow, pushy, width 0:0:, height 0:0:");
        Form buttons = new Form(services.widgets()).across(pause, restart);
        add(buttons, "gap 8 12, width 0:0:");
        services.panel().addPropertyChangeListener("watching", event -> {
            boolean watching = services.panel().isWatching();
            if (replayBar == null) {
                replayBar = new ReplayBar(services, replays, playback.pause());
                add(replayBar, "gap 8 12, width 0:0:");
            }
            replayBar.setVisible(watching);
            buttons.setVisible(!watching);
        });
    }

    void display(JComponent controls) {
        slot.removeAll();
        slot.add(controls, "growx, top, wmin 0");
        if (!shownBefore.add(controls)) {
            // While they were put away they missed any change of theme.
            SwingUtilities.updateComponentTreeUI(controls);
        }
        slot.revalidate();
        slot.scrollRectToVisible(new Rectangle(1, 1));
        slot.repaint();
    }

    /** Fills the height that there is, and scrolls only in a window too low for the controls. */
    private static final class Slot extends JPanel implements Scrollable {
        Slot() {
            super(new MigLayout("insets 0 8 0 12, fill"));
        }

        @Override
        public Dimension getPreferredScrollableViewportSize() {
            return getPreferredSize();
        }

        @Override
        public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
            return UIScale.scale(SCROLL_STEP);
        }

        @Override
        public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
            return visible.height;
        }

        @Override
        public boolean getScrollableTracksViewportWidth() {
            return true;
        }

        @Override
        public boolean getScrollableTracksViewportHeight() {
            return getParent().getHeight() >= getPreferredSize().height;
        }
    }
}
