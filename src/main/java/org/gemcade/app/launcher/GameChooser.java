package org.gemcade.app.launcher;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javax.swing.ButtonGroup;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.catalog.Catalog;
import org.gemcade.app.catalog.Listing;
import org.gemcade.app.ui.SvgIcon;

/** A row of pictures, one for each game, with the chosen one marked. It shows only where there is a choice. */
final class GameChooser extends JPanel {
    private static final int PICTURE_SIZE = 32;

    private final Map<String, JToggleButton> buttons = new HashMap<>();

    GameChooser(Catalog catalog, Consumer<Listing<?>> picked) {
        super(new MigLayout("insets 0, gap 0, fillx, novisualpadding", "[fill]"));
        setOpaque(false);
        ButtonGroup group = new ButtonGroup();
        for (Listing<?> listing : catalog.listings()) {
            JToggleButton button = new JToggleButton(listing.name(), new SvgIcon(listing.picture(), PICTURE_SIZE));
            button.setHorizontalTextPosition(SwingConstants.CENTER);
            button.setVerticalTextPosition(SwingConstants.BOTTOM);
            button.setToolTipText(listing.name());
            button.setRequestFocusEnabled(false);
            button.putClientProperty(FlatClientProperties.STYLE_CLASS, "game");
            button.addActionListener(event -> picked.accept(listing));
            group.add(button);
            buttons.put(listing.id(), button);
            add(button, "pushx, wmin 0");
        }
        setVisible(buttons.size() > 1);
    }

    void mark(String id) {
        Objects.requireNonNull(buttons.get(id)).setSelected(true);
    }
}
