package org.gemcade.app.lobby.room;

import static org.gemcade.app.text.Wording.say;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.lobby.parts.OfferBar;
import org.gemcade.app.lobby.parts.Portrait;
import org.gemcade.app.lobby.parts.Styles;
import org.gemcade.games.maze.view.Costume;
import org.gemcade.online.client.lobby.SeatState;
import org.jspecify.annotations.Nullable;

/** One of a room's four seats: who is on it, whether they are ready, and how their last race went. */
final class Seat extends JPanel {
    private static final int PORTRAIT_SIZE = 56;
    private static final int SMALL_PORTRAIT_SIZE = 26;

    /** A narrower seat has a small portrait beside the name, which leaves its whole width to the lines below. */
    private static final int ROOMY_WIDTH = 330;

    private final JLabel face = new JLabel();
    private final JLabel name = Styles.title("");
    private final JLabel about = Styles.soft("");
    private final JLabel lastRace = Styles.soft("");
    private final JLabel state = Styles.label("", "");

    private final OfferBar offers = new OfferBar(true);

    private @Nullable Costume costume;

    Seat() {
        super(new MigLayout("insets 6 10 6 10, align center center, hidemode 3, gap 10 3"));
        Styles.classed(this, "card");
        add(face, "cell 0 0 1 4");
        add(name, "cell 1 0, wmin 0");
        add(about, "cell 1 1, wmin 0");
        add(state, "cell 1 2");
        add(offers, "cell 1 2, gapleft 0");
        add(lastRace, "cell 1 3, wmin 0");
        addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                showPortrait();
            }
        });
    }

    void display(SeatState seat) {
        List.of(name, state, offers).forEach(part -> part.setVisible(true));
        if (costume != seat.costume()) {
            costume = seat.costume();
            showPortrait();
        }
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
        List.of(name, state, offers, lastRace).forEach(part -> part.setVisible(false));
        about.setText(say("lobby.seat.free"));
        costume = null;
        showPortrait();
    }

    private void showPortrait() {
        boolean isRoomy = getWidth() >= UIScale.scale(ROOMY_WIDTH);
        Icon portrait = costume == null ? null : new Portrait(costume, isRoomy ? PORTRAIT_SIZE : SMALL_PORTRAIT_SIZE);
        face.setVisible(isRoomy && portrait != null);
        face.setIcon(portrait);
        name.setIcon(isRoomy ? null : portrait);
    }
}
