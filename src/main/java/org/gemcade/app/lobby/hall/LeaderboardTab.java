package org.gemcade.app.lobby.hall;

import static org.gemcade.app.text.Wording.say;

import java.util.List;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.lobby.parts.Callout;
import org.gemcade.app.lobby.parts.ReadOnlyTable;
import org.gemcade.online.client.lobby.ClientSession;
import org.gemcade.online.protocol.Notice;

/** The best hundred accounts, with the player's own line marked, and the player's own rank below. */
final class LeaderboardTab extends JPanel {
    LeaderboardTab(ClientSession session) {
        super(new MigLayout("insets 6 0 0 0, fill, wrap, hidemode 3", "[fill]", "[grow, fill][]"));
        setOpaque(false);
        ReadOnlyTable<Notice.Ranked> top = new ReadOnlyTable<>(
                say("lobby.leaders"),
                say("lobby.leaders.none"),
                List.of(
                        new ReadOnlyTable.Column<>(
                                say("lobby.leaders.rank"), 68, SwingConstants.TRAILING, Notice.Ranked::rank),
                        new ReadOnlyTable.Column<>(say("lobby.name"), 0, SwingConstants.LEADING, Notice.Ranked::name),
                        new ReadOnlyTable.Column<>(
                                say("lobby.leaders.score"), 80, SwingConstants.TRAILING, Notice.Ranked::score)));
        Callout own = new Callout("news");
        add(top.component(), "width 0:0:, height 0:0:");
        add(own, "wmin 0");
        session.on(Notice.Leaderboard.class, board -> {
            top.setValues(board.top(), line -> line.rank() == board.ownRank());
            own.setText(
                    board.ownRank() == 0
                            ? say("lobby.leaders.guest")
                            : say("lobby.leaders.own", board.ownRank(), board.ownScore()));
        });
    }
}
