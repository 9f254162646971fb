package org.gemcade.app.lobby.room;

import static org.gemcade.app.text.Wording.say;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.datatransfer.StringSelection;
import java.awt.image.BufferedImage;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.lobby.parts.Paragraph;
import org.gemcade.app.lobby.parts.Styles;
import org.gemcade.online.protocol.Notice;

/** A room's link, to copy or to scan. */
final class InvitationCard extends JPanel {
    private static final int QR_SIZE = 148;

    /** The light border that a scanner needs, in modules. */
    private static final int QR_MARGIN = 4;

    private final JTextField link = Styles.field(say("lobby.link"));
    private final Paragraph advice = Paragraph.soft("");
    private List<String> modules = List.of();

    InvitationCard() {
        super(new MigLayout("insets 12 14 12 12, fillx, gap 8 6", "[grow, fill][][]"));
        Styles.classed(this, "card");
        link.setEditable(false);
        add(Styles.title(say("lobby.invite")), "cell 0 0 2 1, pushy, bottom");
        add(advice, "cell 0 1 2 1, width 0:0:");
        add(link, "cell 0 2, width 0:0:, pushy, top");
        add(Styles.primary(say("lobby.link.copy"), this::copy), "cell 1 2, top");
        add(new QrCode(), "cell 2 0 1 3, width " + QR_SIZE + "!, height " + QR_SIZE + "!");
    }

    void display(Notice.Invitation invitation) {
        if (!link.getText().equals(invitation.link())) {
            link.setText(invitation.link());
            link.setCaretPosition(0);
            modules = invitation.qr();
            advice.setText(say("lobby.link.about"));
            repaint();
        }
    }

    private void copy() {
        getToolkit().getSystemClipboard().setContents(new StringSelection(link.getText()), null);
        advice.setText(say("lobby.link.copied"));
    }

    private final class QrCode extends JComponent {
        @Override
        protected void paintComponent(Graphics g) {
            int side = modules.size() + 2 * QR_MARGIN;
            BufferedImage code = new BufferedImage(side, side, BufferedImage.TYPE_BYTE_BINARY);
            for (int y = 0; y < side; y++) {
                for (int x = 0; x < side; x++) {
                    code.setRGB(x, y, (isDark(x - QR_MARGIN, y - QR_MARGIN) ? Color.BLACK : Color.WHITE).getRGB());
                }
            }
            g.drawImage(code, 0, 0, getWidth(), getHeight(), null);
        }

        private boolean isDark(int x, int y) {
            return y >= 0 && y < modules.size() && modules.get(y).startsWith("1", x);
        }
    }
}
