package org.gemcade.online.server.lobby;

import io.nayuki.qrcodegen.QrCode;
import java.util.ArrayList;
import java.util.List;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Protocol;

/** Writes an invitation as a link and a QR code. The code is in the fragment, which no browser sends and no log holds. */
final class InvitationLink {
    private InvitationLink() {}

    static Notice.Invitation of(String site, String code) {
        String link = site + "/" + Protocol.JOIN + code;
        QrCode qr = QrCode.encodeText(link, QrCode.Ecc.LOW);
        List<String> rows = new ArrayList<>();
        for (int y = 0; y < qr.size; y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < qr.size; x++) {
                row.append(qr.getModule(x, y) ? '1' : '0');
            }
            rows.add(row.toString());
        }
        return new Notice.Invitation(link, rows);
    }
}
