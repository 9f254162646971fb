package org.gemcade.app.lobby.account;

import static org.gemcade.app.text.Wording.say;

import java.util.ArrayList;
import java.util.List;
import org.gemcade.app.lobby.parts.Callout;
import org.gemcade.app.lobby.parts.FormPage;
import org.gemcade.online.client.lobby.ClientSession;
import org.gemcade.online.protocol.Notice;

/** The notes that forms carry about this server: that passwords travel unencrypted, and that mail is not sent. */
final class SecurityNotes {
    private final List<Callout> unencrypted = new ArrayList<>();
    private final List<Callout> outbox = new ArrayList<>();

    SecurityNotes(ClientSession session) {
        session.on(Notice.Hello.class, hello -> {
            String exposure = say("lobby.exposure");
            unencrypted.forEach(note -> note.setText(session.server().exposesPasswords() ? exposure : ""));
            String mail = say("lobby.code.noMail");
            outbox.forEach(note -> note.setText(hello.mailInOutbox() ? mail : ""));
        });
    }

    void aboutPasswords(FormPage form) {
        add(form, new Callout("warning"), unencrypted);
    }

    void aboutMail(FormPage form) {
        add(form, new Callout("news"), outbox);
    }

    private static void add(FormPage form, Callout note, List<Callout> kind) {
        form.row(note);
        kind.add(note);
    }
}
