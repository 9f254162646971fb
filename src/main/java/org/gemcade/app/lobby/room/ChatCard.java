package org.gemcade.app.lobby.room;

import static org.gemcade.app.text.Wording.say;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import javax.swing.BoundedRangeModel;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.Scrollable;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.lobby.parts.Callout;
import org.gemcade.app.lobby.parts.OfferBar;
import org.gemcade.app.lobby.parts.Paragraph;
import org.gemcade.app.lobby.parts.Styles;
import org.gemcade.app.ui.Command;
import org.gemcade.online.client.lobby.ChatLog;
import org.gemcade.online.client.lobby.ClientSession;
import org.gemcade.online.client.lobby.Offer;
import org.gemcade.online.client.lobby.RoomState;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Request;

/** A room's chat. It follows the newest line, unless the player has scrolled back. */
final class ChatCard extends JPanel {

    /** How long a refusal shows. By then a line that came too fast may be sent again. */
    private static final int FAULT_MILLIS = 3000;

    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("HH:mm", Locale.ENGLISH);

    private final ClientSession session;
    private final JPanel log = new Log();
    private final JTextField draft = Styles.field(say("lobby.chat.say"));
    private final Callout fault = new Callout("failure");
    private final javax.swing.Timer expiry = new javax.swing.Timer(FAULT_MILLIS, event -> fault.setText(""));
    private final OfferBar unmuting = new OfferBar(true);
    private final ChatLog lines;
    private int knownHeight;

    /** {@code done} runs when the player ends a line with Enter, or breaks off with Escape. */
    ChatCard(ClientSession session, RoomState room, Runnable done) {
        super(new MigLayout("insets 16 14 14 14, fill, wrap, hidemode 3, gapy 8", "[fill]"));
        this.session = session;
        Styles.classed(this, "card");
        JScrollPane scroller = Styles.scrolling(log);
        add(Styles.title(say("lobby.chat")), "split 2");
        add(unmuting, "growx 0");
        add(scroller, "grow, pushy, width 0:0:, height 0:0:");
        add(fault, "wmin 0");
        add(draft, "wmin 0");
        expiry.setRepeats(false);
        draft.addActionListener(event -> {
            send();
            done.run();
        });
        draft.getInputMap().put(KeyStroke.getKeyStroke("ESCAPE"), "done");
        draft.getActionMap().put("done", new Command(say("lobby.chat.done"), done));
        BoundedRangeModel range = scroller.getVerticalScrollBar().getModel();
        range.addChangeListener(event -> followEnd(range));
        lines = new ChatLog(session, room, this::clear, this::append);
    }

    private void clear() {
        log.removeAll();
        log.revalidate();
        log.repaint();
        fault.setText("");
        unmuting.display(lines.unmuting());
    }

    /** Gives the keyboard to the chat. */
    void focus() {
        draft.requestFocusInWindow();
    }

    private void send() {
        String text = draft.getText();
        if (!text.isBlank() && session.send(new Request.Say(text), reason -> takeBack(text, reason))) {
            draft.setText("");
            fault.setText("");
        }
    }

    private void takeBack(String text, String reason) {
        fault.setText(reason);
        expiry.restart();
        if (draft.getText().isEmpty()) {
            draft.setText(text);
        }
    }

    private void append(Notice.Chat chat) {
        JPanel line = Styles.clear("insets 0, fillx, gap 6 0");
        String ink = session.isOwn(chat.player()) ? "; " + Styles.ACCENT : "";
        JLabel when = Styles.label(
                WHEN.format(Instant.ofEpochMilli(chat.time()).atZone(ZoneId.systemDefault())),
                "font: -2; foreground: $Gemcade.softInk");
        List<Offer> offers = lines.offers(chat);
        line.add(Styles.label(chat.name(), "font: bold" + ink), "cell 0 0, wmin 0");
        line.add(when, "cell 0 0");
        line.add(new Paragraph(chat.text()), "cell 0 1, growx, width 0:100:");
        // Beside the name, two offers would leave it no room.
        line.add(new OfferBar(true).display(offers), offers.size() > 1 ? "cell 0 2, right" : "cell 0 0, gapleft push");
        log.add(line, "growx, wmin 0");
        if (log.getComponentCount() > ChatLog.MAX_LINES) {
            log.remove(0);
        }
        log.revalidate();
    }

    private void followEnd(BoundedRangeModel range) {
        int before = knownHeight;
        knownHeight = range.getMaximum();
        if (knownHeight != before && range.getValue() + range.getExtent() >= before) {
            // Not now: the viewport is in the middle of its layout.
            SwingUtilities.invokeLater(() -> range.setValue(range.getMaximum()));
        }
    }

    /** The lines, as wide as the card so that they wrap. */
    private static final class Log extends JPanel implements Scrollable {
        Log() {
            super(new MigLayout("insets 0 0 0 4, fillx, wrap, gapy 8"));
            setOpaque(false);
        }

        @Override
        public Dimension getPreferredScrollableViewportSize() {
            return getPreferredSize();
        }

        @Override
        public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
            return getFont().getSize();
        }

        @Override
        public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
            return visible.height;
        }

        @Override
        public boolean getScrollableTracksViewportWidth() {
            return true;
        }

        @Override
        public boolean getScrollableTracksViewportHeight() {
            return false;
        }
    }
}
