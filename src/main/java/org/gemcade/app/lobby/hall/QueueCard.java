package org.gemcade.app.lobby.hall;

import static org.gemcade.app.text.Wording.say;

import java.util.ArrayList;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.lobby.parts.OfferBar;
import org.gemcade.app.lobby.parts.Portrait;
import org.gemcade.app.lobby.parts.Styles;
import org.gemcade.games.maze.view.Costume;
import org.gemcade.online.client.lobby.ClientSession;
import org.gemcade.online.client.lobby.QueueState;

/** The quick match: a place in the queue, and how many are waiting. */
final class QueueCard extends JPanel {
    private static final int PORTRAIT_SIZE = 28;

    private final JLabel status = Styles.soft("");
    private final List<JLabel> waiters = new ArrayList<>();
    private final OfferBar offers = new OfferBar(false);
    private final QueueState queue;

    QueueCard(ClientSession session) {
        super(new MigLayout("insets 16 18 16 18, fillx, hidemode 3, gapy 2", "[grow][]"));
        Styles.classed(this, "card");
        queue = new QueueState(session, this::display);
        add(Styles.title(say("lobby.queue")), "cell 0 0, wmin 0, shrinkprio 0");
        for (Costume costume : Costume.values()) {
            waiters.add(new JLabel(new Portrait(costume, PORTRAIT_SIZE)));
        }
        waiters.forEach(face -> add(face, "cell 0 0, gap 0, wmin 0"));
        add(offers, "cell 1 0");
        add(status, "cell 0 1 2 1, wmin 0");
    }

    void focus() {
        offers.focus();
    }

    private void display() {
        status.setText(queue.status());
        for (int place = 0; place < waiters.size(); place++) {
            waiters.get(place).setVisible(place < queue.waiting());
        }
        offers.display(queue.offers());
    }
}
