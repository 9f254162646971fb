package org.gemcade.online.server.account;

import java.time.Duration;
import org.gemcade.online.server.guard.Origin;
import org.gemcade.online.server.guard.Rate;
import org.gemcade.online.server.guard.RateLimit;
import org.gemcade.online.server.guard.ServerClock;

/** The limits on signing in and on mail. */
final class Throttle {
    private static final Rate ARRIVALS_PER_ORIGIN = new Rate(60, Duration.ofMinutes(1));
    private static final Rate ATTEMPTS_PER_ORIGIN = new Rate(30, Duration.ofMinutes(1));
    private static final Rate ATTEMPTS_PER_ACCOUNT = new Rate(10, Duration.ofMinutes(5));
    private static final Rate MAILS_PER_ORIGIN = new Rate(20, Duration.ofHours(1));
    private static final Rate MAILS_PER_RECIPIENT = new Rate(3, Duration.ofMinutes(15));

    private final RateLimit<Origin> arrivals;
    private final RateLimit<Origin> attemptsFrom;
    private final RateLimit<String> attemptsOn;
    private final RateLimit<Origin> mailsFrom;
    private final RateLimit<String> mailsTo;

    Throttle(ServerClock clock) {
        arrivals = new RateLimit<>("sign-ins", ARRIVALS_PER_ORIGIN, clock);
        attemptsFrom = new RateLimit<>("attempts", ATTEMPTS_PER_ORIGIN, clock);
        attemptsOn = new RateLimit<>("attempts", ATTEMPTS_PER_ACCOUNT, clock);
        mailsFrom = new RateLimit<>("mails", MAILS_PER_ORIGIN, clock);
        mailsTo = new RateLimit<>("mails to this address", MAILS_PER_RECIPIENT, clock);
    }

    /** Counts a guest or a resume. This machine is exempt, since simulated players come by the hundred. */
    void arrival(Origin origin) {
        if (!origin.isThisMachine()) {
            arrivals.take(origin);
        }
    }

    /** Counts a try at a code, which has its own count of guesses. Someone who guesses passwords cannot bar a reset. */
    void codeAttempt(Origin origin) {
        attemptsFrom.take(origin);
    }

    /** Counts a try at a password. */
    void passwordAttempt(Origin origin, String account) {
        attemptsFrom.take(origin);
        attemptsOn.take(account);
    }

    void mail(Origin origin, String recipient) {
        mailsFrom.take(origin);
        mailsTo.take(recipient);
    }
}
