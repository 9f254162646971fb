package org.gemcade.app.launcher;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.gemcade.GamePanel;
import org.gemcade.app.ui.NoticeBar;
import org.gemcade.engine.Phase;

/** The game, with the bars that lie over its status bar, where no card does. They come and go without changing its size. */
final class Stage extends JPanel {
    private static final int MARGIN = 6;
    private static final int GAP = 2;

    /** A replay has its timeline along the lower edge. */
    private static final int TIMELINE_HEIGHT = 44;

    private final GamePanel panel;
    private final NoticeBar notices;
    private final Action map;

    /** The bars that wait for an answer. */
    private final JPanel offers = new JPanel(
            new MigLayout("insets " + GAP + " " + MARGIN + " 0 " + MARGIN + ", hidemode 3, novisualpadding"));

    private final JPanel corner = new JPanel(new MigLayout("insets " + MARGIN + ", hidemode 3, novisualpadding"));

    Stage(GamePanel panel, NoticeBar notices) {
        super(null);
        this.panel = panel;
        this.notices = notices;
        offers.setOpaque(false);
        add(offers);
        add(floating(notices));
        corner.setOpaque(false);
        add(corner);
        add(panel);
        panel.addPropertyChangeListener("watching", event -> revalidate());
        map = panel.getActionMap().get("map");
        map.addPropertyChangeListener(event -> standAside());
        panel.addPropertyChangeListener("phase", event -> {
            if (panel.getPhase() == Phase.PLAYING && event.getOldValue() == Phase.READY && !panel.isWatching()) {
                // It has been in sight for as long as the player wished.
                notices.clear();
            }
            standAside();
            revalidate();
        });
    }

    /** Play and the map need the whole board. */
    private void standAside() {
        boolean inTheWay = panel.getPhase() == Phase.PLAYING || Boolean.TRUE.equals(map.getValue(Action.SELECTED_KEY));
        offers.setVisible(!inTheWay);
        corner.setVisible(!inTheWay);
        if (inTheWay) {
            notices.expire();
        }
    }

    /** Adds a bar that takes the status bar's place while nothing is played. */
    void addOffer(JComponent offer) {
        offers.add(floating(offer), "wmin 0, pushx, growx", 0);
    }

    /** Adds a button that shows in the board's lower corner while nothing is played. */
    void addToCorner(JButton button) {
        corner.add(button);
    }

    private static JComponent floating(JComponent bar) {
        // The board shows around its corners, but a click on it must not fall through.
        bar.setOpaque(false);
        bar.addMouseListener(new MouseAdapter() {});
        return bar;
    }

    @Override
    public void doLayout() {
        panel.setBounds(0, 0, getWidth(), getHeight());
        offers.setBounds(0, 0, getWidth(), offers.getPreferredSize().height);
        int bottom = getHeight() - UIScale.scale(MARGIN + (panel.isWatching() ? TIMELINE_HEIGHT : 0));
        corner.setSize(corner.getPreferredSize());
        corner.setLocation(getWidth() - UIScale.scale(MARGIN) - corner.getWidth(), bottom - corner.getHeight());
        int room = Math.max(0, getWidth() - 2 * UIScale.scale(MARGIN));
        int height = notices.getPreferredSize().height;
        // Play needs the status bar and has no card, so a notice then lies at the lower edge.
        if (panel.getPhase() == Phase.PLAYING) {
            int width = Math.min(notices.unwrappedWidth(), room);
            notices.setBounds((getWidth() - width) / 2, Math.max(0, bottom - height), width, height);
        } else {
            boolean offering =
                    offers.isVisible() && Stream.of(offers.getComponents()).anyMatch(Component::isVisible);
            notices.setBounds(
                    UIScale.scale(MARGIN), (offering ? offers.getHeight() : 0) + UIScale.scale(GAP), room, height);
        }
    }

    @Override
    public Dimension getPreferredSize() {
        return panel.getPreferredSize();
    }

    @Override
    public Dimension getMinimumSize() {
        return panel.getMinimumSize();
    }

    @Override
    public boolean isOptimizedDrawingEnabled() {
        return false;
    }
}
