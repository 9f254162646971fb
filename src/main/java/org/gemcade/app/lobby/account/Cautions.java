package org.gemcade.app.lobby.account;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.gemcade.app.lobby.parts.Callout;
import org.gemcade.app.lobby.parts.Sheet;
import org.gemcade.app.lobby.visit.Visit;
import org.gemcade.online.protocol.Notice;

/** The notes that sheets carry about this server: that passwords travel unencrypted, and that mail is not sent. */
final class Cautions {
    private final List<Callout> unencrypted = new ArrayList<>();
    private final List<Callout> outbox = new ArrayList<>();

    /** {@code ownOutbox} gives the outbox of a server that this window hosts. */
    Cautions(Visit visit, Supplier<Optional<Path>> ownOutbox) {
        visit.on(Notice.Hello.class, hello -> {
            String exposure = "This connection is not encrypted. Use no password that you use anywhere else.";
            unencrypted.forEach(note -> note.setText(visit.address().exposesPasswords() ? exposure : ""));
            String mail = "This server sends no mail. It leaves each code in "
                    + ownOutbox
                            .get()
                            .map(folder -> "a file in " + folder)
                            .orElse("its outbox folder: ask whoever runs it.");
            outbox.forEach(note -> note.setText(hello.mailInOutbox() ? mail : ""));
        });
    }

    void aboutPasswords(Sheet sheet) {
        add(sheet, new Callout("warning"), unencrypted);
    }

    void aboutMail(Sheet sheet) {
        add(sheet, new Callout("news"), outbox);
    }

    private static void add(Sheet sheet, Callout note, List<Callout> kind) {
        sheet.row(note);
        kind.add(note);
    }
}
