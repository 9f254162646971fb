package org.gemcade.app.lobby.room;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.lobby.parts.OfferBar;
import org.gemcade.app.lobby.parts.Portrait;
import org.gemcade.app.lobby.parts.Styles;
import org.gemcade.games.maze.view.Costume;
import org.gemcade.online.client.lobby.SeatState;

/** One of a room's four seats: who is on it, whether they are ready, and how their last race went. */
final class Seat extends JPanel {
    private static final int PORTRAIT_SIZE = 56;

    private final Map<Costume, Icon> portraits = new EnumMap<>(Costume.class);
    private final JLabel face = new JLabel();
    private final JLabel name = Styles.title("");
    private final JLabel about = Styles.soft("");
    private final JLabel lastRace = Styles.soft("");
    private final JLabel state = Styles.label("", "");

    private final OfferBar offers = new OfferBar(true);

    Seat() {
        super(new MigLayout("insets 6 10 6 10, align center center, hidemode 3, gap 10 3"));
        Styles.classed(this, "card");
        add(face, "cell 0 0 1 4");
        add(name, "cell 1 0, wmin 0");
        add(about, "cell 1 1, wmin 0");
        add(state, "cell 1 2");
        add(offers, "cell 1 2, gapleft 0");
        add(lastRace, "cell 1 3, wmin 0");
    }

    void display(SeatState seat) {
        List.of(face, name, state, offers).forEach(part -> part.setVisible(true));
        face.setIcon(portraits.computeIfAbsent(seat.costume(), key -> new Portrait(key, PORTRAIT_SIZE)));
        name.setText(seat.name());
        about.setText(seat.about());
        state.setText(seat.state());
        String colours = seat.isReady() ? "background: #1d7f4e; foreground: #fff" : "background: $Panel.background";
        state.putClientProperty(FlatClientProperties.STYLE, "font: bold; arc: 999; border: 4,14,4,14; " + colours);
        offers.display(seat.offers());
        lastRace.setVisible(!seat.lastRace().isEmpty());
        lastRace.setText(seat.lastRace());
    }

    void vacate() {
        List.of(face, name, state, offers, lastRace).forEach(part -> part.setVisible(false));
        about.setText("Free seat");
    }
}
