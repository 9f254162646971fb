package org.gemcade.app.lobby.hall;

import static org.gemcade.app.text.Wording.say;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.lobby.parts.Styles;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.Glyph;
import org.gemcade.online.client.lobby.ClientSession;
import org.gemcade.online.client.lobby.Errand;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Request;

/** The page between rooms: the ways into a race on the left, and the leaderboard and profile on the right. */
public final class HallPage extends JPanel {
    private final QueueCard queue;

    /** Creates the page, which keeps itself up to date. */
    public HallPage(ClientSession session, Errand errand, Runnable changePassword) {
        super(new MigLayout(
                "insets 0 12 12 12, fill, gap 12, hidemode 3",
                "[0:0:, grow 58, fill][0:0:, grow 42, fill]",
                "[]0[]12[grow, fill]"));
        JTabbedPane tabs = new JTabbedPane();
        tabs.putClientProperty(FlatClientProperties.STYLE, "background: $Table.background; tabHeight: 36");
        tabs.addTab(say("lobby.leaders"), new LeaderboardTab(session));
        tabs.addTab(say("lobby.profile"), new ProfileTab(session, changePassword));
        Runnable refresh = () -> {
            session.send(new Request.ShowLeaderboard());
            session.send(new Request.ShowProfile());
        };
        JPanel end = new JPanel(new MigLayout("insets 0, align right center"));
        end.putClientProperty(FlatClientProperties.STYLE, "background: $Table.background");
        end.add(new Command(say("lobby.refresh"), refresh).glyph(Glyph.RESTART).iconButton());
        tabs.putClientProperty(FlatClientProperties.TABBED_PANE_TRAILING_COMPONENT, end);
        JPanel records = Styles.card("insets 8 14 14 14, fill");
        records.add(tabs, "grow, width 0:0:, height 0:0:");

        queue = new QueueCard(session);
        JPanel friends = Styles.card("insets 16 18 16 18, fillx, gapy 2");
        friends.add(Styles.title(say("lobby.friends")), "pushx, wmin 0");
        friends.add(Styles.primary(say("lobby.invite"), errand::invite), "wrap");
        friends.add(Styles.soft(say("lobby.friends.about")), "span, wmin 0");
        add(friends, "cell 0 0, gapbottom 12");
        add(queue, "cell 0 1");
        add(new RoomsCard(session), "cell 0 2");
        add(records, "cell 1 0 1 3, grow");
        session.on(Notice.InLobby.class, arrival -> friends.setVisible(session.hasInvitations()));
        session.on(Notice.InLobby.class, arrival -> refresh.run());
    }

    /** Gives the keyboard to the quick match. */
    public void focus() {
        queue.focus();
    }
}
