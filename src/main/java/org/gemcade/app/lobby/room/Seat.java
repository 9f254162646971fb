package org.gemcade.app.lobby.room;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.lobby.parts.Portrait;
import org.gemcade.app.lobby.parts.Styles;
import org.gemcade.games.maze.rules.Commentary;
import org.gemcade.games.maze.view.Costume;
import org.gemcade.online.protocol.Notice;

/** One of a room's four seats: who is on it, whether they are ready, and how their last race went. */
final class Seat extends JPanel {
    private static final int PORTRAIT_SIZE = 84;
    private static final List<String> PLACES = List.of("1st", "2nd", "3rd", "4th");

    private final Map<Costume, Icon> portraits = new EnumMap<>(Costume.class);
    private final JLabel face = new JLabel();
    private final JLabel name = Styles.title("");
    private final JLabel about = Styles.soft("");
    private final JLabel lastRace = Styles.soft("");
    private final JLabel state = Styles.label("", "");

    Seat() {
        super(new MigLayout("insets 10, wrap, align center center, hidemode 3, gapy 4", "[center]"));
        Styles.classed(this, "card");
        add(face);
        add(name, "wmin 0");
        add(about, "wmin 0");
        add(state, "gaptop 4");
        add(lastRace, "wmin 0, gaptop 4");
    }

    void display(Notice.Member member, Costume costume, boolean host, Optional<Notice.Placing> placing) {
        List.of(face, name, state).forEach(part -> part.setVisible(true));
        face.setIcon(portraits.computeIfAbsent(costume, key -> new Portrait(key, PORTRAIT_SIZE)));
        name.setText(member.name() + (member.guest() ? " (guest)" : ""));
        about.setText(
                (costume == Costume.MINER ? "You  ·  " : "") + (host ? "Host  ·  " : "") + member.score() + " points");
        state.setText(!member.connected() ? "Connection lost" : member.ready() ? "Ready" : "Not ready");
        String colours = member.ready() ? "background: #1d7f4e; foreground: #fff" : "background: $Panel.background";
        state.putClientProperty(FlatClientProperties.STYLE, "font: bold; arc: 999; border: 4,14,4,14; " + colours);
        lastRace.setVisible(placing.isPresent());
        placing.ifPresent(last -> lastRace.setText("Last race: " + PLACES.get(last.place() - 1)
                + (last.finished() ? "" : ", unfinished") + " (" + Commentary.signed(last.points()) + ")"));
    }

    void vacate() {
        List.of(face, name, state, lastRace).forEach(part -> part.setVisible(false));
        about.setText("Free seat");
    }
}
