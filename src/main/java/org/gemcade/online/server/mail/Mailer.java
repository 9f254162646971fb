package org.gemcade.online.server.mail;

import java.io.IOException;

/** Takes mail on its way. */
public interface Mailer {
    /** Hands a mail over, and waits until it is accepted. */
    void send(Mail mail) throws IOException;
}
