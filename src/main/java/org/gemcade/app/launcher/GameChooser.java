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
import org.gemcade.app.controls.SidebarWidgets;
import org.gemcade.app.controls.Words;
import org.gemcade.app.ui.Labels;
import org.gemcade.app.ui.SvgIcon;
import org.gemcade.engine.Game;
import org.gemcade.engine.GameWords;
import org.gemcade.engine.art.Icons;

/** Rows of pictures, one for each game, with the chosen one marked. It shows only where there is a choice. */
final class GameChooser extends JPanel {
    private static final int PICTURE_SIZE = 32;
    private static final int MAX_PER_ROW = 5;

    private final Map<String, JToggleButton> buttons = new HashMap<>();

    GameChooser(Catalog catalog, SidebarWidgets widgets, Consumer<Game> picked) {
        super(new MigLayout(
                "insets 0, gap 0, fillx, novisualpadding, wrap "
                        + perRow(catalog.games().size()),
                "[fill]"));
        setOpaque(false);
        ButtonGroup group = new ButtonGroup();
        for (Game game : catalog.games()) {
            JToggleButton button =
                    new JToggleButton(SvgIcon.of(game.chooserPicture().orElse(Icons.STAR), PICTURE_SIZE));
            widgets.worded(() -> {
                GameWords words = Words.of(game);
                button.setText(Labels.plain(words.name()));
                button.setToolTipText(Labels.plain(words.title()));
            });
            button.setHorizontalTextPosition(SwingConstants.CENTER);
            button.setVerticalTextPosition(SwingConstants.BOTTOM);
            button.setRequestFocusEnabled(false);
            button.putClientProperty(FlatClientProperties.STYLE_CLASS, "game");
            button.addActionListener(event -> picked.accept(game));
            group.add(button);
            buttons.put(game.id(), button);
            add(button, "pushx, wmin 0");
        }
        setVisible(buttons.size() > 1);
    }

    /** Rows are filled evenly, so that a sixth game does not stand alone. */
    private static int perRow(int games) {
        int rows = (games + MAX_PER_ROW - 1) / MAX_PER_ROW;
        return (games + rows - 1) / rows;
    }

    void mark(String id) {
        Objects.requireNonNull(buttons.get(id)).setSelected(true);
    }
}
