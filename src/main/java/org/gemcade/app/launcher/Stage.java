package org.gemcade.app.launcher;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.gemcade.GamePanel;
import org.gemcade.app.ui.NoticeBar;
import org.gemcade.engine.Phase;

/** The game, with the bars that lie over its edges. They come and go without changing its size. */
final class Stage extends JPanel {
    private static final int MAX_BAR_WIDTH = 760;
    private static final int MARGIN = 10;
    private static final int GAP = 4;

    /** A replay has its timeline along the lower edge. */
    private static final int TIMELINE_HEIGHT = 40;

    private final GamePanel panel;
    private final NoticeBar notices;
    private final Action map;

    /** The bars that wait for an answer. */
    private final JPanel offers = new JPanel(new MigLayout("insets 0, fillx, wrap, hidemode 3, gap " + GAP, "[fill]"));

    private final JPanel banner = new JPanel(new MigLayout("insets 2 6 0 6, fillx, hidemode 3", "[fill]"));

    Stage(GamePanel panel, NoticeBar notices) {
        super(null);
        this.panel = panel;
        this.notices = notices;
        offers.setOpaque(false);
        banner.setOpaque(false);
        add(banner);
        add(offers);
        add(floating(notices));
        panel.addPropertyChangeListener("watching", event -> revalidate());
        add(panel);
        map = panel.getActionMap().get("map");
        map.addPropertyChangeListener(event -> standAside());
        panel.addPropertyChangeListener("phase", event -> {
            if (panel.getPhase() == Phase.PLAYING && event.getOldValue() == Phase.READY && !panel.isWatching()) {
                // It has been in sight for as long as the player wished.
                notices.clear();
            }
            standAside();
        });
    }

    /** Play and the map need the whole board. */
    private void standAside() {
        boolean inTheWay = panel.getPhase() == Phase.PLAYING || Boolean.TRUE.equals(map.getValue(Action.SELECTED_KEY));
        banner.setVisible(!inTheWay);
        offers.setVisible(!inTheWay);
        if (inTheWay) {
            notices.expire();
        }
    }

    /** Adds a bar that takes the place of the status bar, where no card ever lies. It is for the time before any play. */
    void addBanner(JComponent bar) {
        banner.add(floating(bar), "wmin 0");
    }

    /** Adds a bar above the notices, which shows only while nothing is being played. */
    void addOffer(JComponent bar) {
        offers.add(floating(bar), "wmin 0");
    }

    /** Adds a button above the bars, which shows only while nothing is being played. */
    void addButton(JButton button) {
        offers.add(floating(button), "growx 0, align center", 0);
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
        banner.setBounds(0, 0, getWidth(), banner.getPreferredSize().height);
        int bottom = getHeight() - UIScale.scale(MARGIN + (panel.isWatching() ? TIMELINE_HEIGHT : 0));
        if (notices.isVisible()) {
            place(notices, notices.unwrappedWidth(), bottom);
            bottom = notices.getY() - UIScale.scale(GAP);
        }
        place(offers, offers.getPreferredSize().width, bottom);
    }

    private void place(JComponent bar, int wantedWidth, int bottom) {
        int room = Math.min(UIScale.scale(MAX_BAR_WIDTH), getWidth() - 2 * UIScale.scale(MARGIN));
        int width = Math.max(0, Math.min(wantedWidth, room));
        int height = Math.min(bottom, bar.getPreferredSize().height);
        bar.setBounds((getWidth() - width) / 2, bottom - height, width, height);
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
