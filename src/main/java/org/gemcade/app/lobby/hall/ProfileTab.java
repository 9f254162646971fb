package org.gemcade.app.lobby.hall;

import static org.gemcade.app.text.Wording.say;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.lobby.parts.Portrait;
import org.gemcade.app.lobby.parts.ReadOnlyTable;
import org.gemcade.app.lobby.parts.Styles;
import org.gemcade.app.text.Wording;
import org.gemcade.games.maze.rules.Commentary;
import org.gemcade.games.maze.view.Costume;
import org.gemcade.online.client.lobby.ClientSession;
import org.gemcade.online.protocol.Notice;

/** The player's name, score and recent races. */
final class ProfileTab extends JPanel {
    private static final int PORTRAIT_SIZE = 52;

    ProfileTab(ClientSession session, Runnable changePassword) {
        super(new MigLayout("insets 12 0 0 0, fill, hidemode 3, gapy 2", "[][grow]", "[][]10[grow, fill][]"));
        setOpaque(false);
        JLabel name = Styles.title("");
        JLabel standing = Styles.soft("");
        JButton password = Styles.link(say("lobby.password.change.open"), changePassword);
        ReadOnlyTable<Notice.PastRace> races = new ReadOnlyTable<>(
                say("lobby.races.recent"),
                say("lobby.races.none"),
                List.of(
                        new ReadOnlyTable.Column<>(
                                say("lobby.races.race"), 0, SwingConstants.LEADING, race -> when(race.time())),
                        new ReadOnlyTable.Column<>(
                                say("lobby.races.place"), 0, SwingConstants.LEADING, ProfileTab::place),
                        new ReadOnlyTable.Column<>(
                                say("lobby.races.points"),
                                84,
                                SwingConstants.TRAILING,
                                race -> Commentary.signed(race.points()))));
        add(new JLabel(new Portrait(Costume.MINER, PORTRAIT_SIZE)), "cell 0 0 1 2");
        add(name, "cell 1 0, wmin 0, aligny bottom");
        add(standing, "cell 1 1, wmin 0, aligny top");
        add(races.component(), "cell 0 2 2 1, growx, width 0:0:, height 0:0:");
        add(password, "cell 0 3 2 1");
        session.on(Notice.Profile.class, profile -> {
            name.setText(profile.name());
            standing.setText(say(
                    profile.guest() ? "lobby.profile.guest" : "lobby.profile.ranked", profile.score(), profile.rank()));
            races.setValues(profile.races(), race -> false);
            password.setVisible(!profile.guest());
        });
    }

    private static String when(long millis) {
        return DateTimeFormatter.ofPattern(say("lobby.races.when"), Wording.locale())
                .format(Instant.ofEpochMilli(millis).atZone(ZoneId.systemDefault()));
    }

    private static String place(Notice.PastRace race) {
        return say(race.finished() ? "lobby.races.finished" : "lobby.races.unfinished", race.place(), race.racers());
    }
}
