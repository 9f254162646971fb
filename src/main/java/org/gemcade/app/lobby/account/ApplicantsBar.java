package org.gemcade.app.lobby.account;

import java.util.List;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.lobby.parts.OfferBar;
import org.gemcade.app.lobby.parts.Styles;
import org.gemcade.online.client.lobby.Applicants;
import org.gemcade.online.client.lobby.ClientSession;
import org.gemcade.online.client.lobby.Offer;
import org.gemcade.online.protocol.Notice;

/** Who is waiting for the server's host to confirm their account. It takes no room while nobody is. */
public final class ApplicantsBar extends JPanel {
    private final Applicants applicants;
    private final JPanel list = Styles.clear("insets 0, fillx, wrap 2, gapy 0");
    private final OfferBar all = new OfferBar(false);

    public ApplicantsBar(ClientSession session) {
        super(new MigLayout("insets 4 12 4 12, fillx"));
        Styles.classed(this, "news");
        applicants = new Applicants(session, this::display);
        add(Styles.scrolling(list), "growx, pushx, width 0:0:, height pref:pref:96");
        add(all);
        setVisible(false);
    }

    public Applicants applicants() {
        return applicants;
    }

    /** Forgets the server. */
    public void forget() {
        applicants.forget();
        display();
    }

    private void display() {
        List<Notice.Applicant> waiting = applicants.waiting();
        list.removeAll();
        for (Notice.Applicant one : waiting) {
            list.add(Styles.label(applicants.describe(one), ""), "growx, pushx, width 0:0:");
            list.add(new OfferBar(true).display(applicants.offers(List.of(one))));
        }
        all.display(applicants.offers(waiting).stream().filter(Offer::isMain).toList());
        setVisible(!waiting.isEmpty());
        revalidate();
        repaint();
    }
}
