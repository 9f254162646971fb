package org.gemcade.online.server.account;

import java.time.Duration;
import java.util.function.Supplier;
import org.gemcade.online.server.guard.Limits;
import org.gemcade.online.server.guard.Origin;
import org.gemcade.online.server.guard.Rate;
import org.gemcade.online.server.guard.RateLimit;
import org.gemcade.online.server.guard.ServerClock;
import org.gemcade.online.server.guard.SharedCounts;

/** The limits on signing in and on mail. Only a wrong password or code counts as a guess. */
final class Throttle {
    private static final Rate GUESSES_PER_ACCOUNT = new Rate(10, Duration.ofMinutes(5));

    /** Each reset is five guesses at somebody's account, so these do not grow with the size of a class. */
    private static final Rate RESETS_PER_ORIGIN = new Rate(20, Duration.ofHours(1));

    private static final Rate MAILS_PER_RECIPIENT = new Rate(3, Duration.ofMinutes(15));

    private final RateLimit<Origin> arrivals;
    private final RateLimit<Origin> guessesFrom;
    private final RateLimit<String> guessesAt;
    private final RateLimit<Origin> registrationsFrom;
    private final RateLimit<Origin> resetsFrom;
    private final RateLimit<String> mailsTo;

    Throttle(Limits limits, SharedCounts shared, ServerClock clock) {
        arrivals = new RateLimit<>("lobby.said.tooMany.signIns", limits.signIns(), clock);
        guessesFrom = new RateLimit<Origin>("lobby.said.tooMany.attempts", limits.guesses(), clock)
                .sharedAs("guesses-from", shared);
        guessesAt = new RateLimit<String>("lobby.said.tooMany.attempts", GUESSES_PER_ACCOUNT, clock)
                .sharedAs("guesses-at", shared);
        registrationsFrom = new RateLimit<Origin>("lobby.said.tooMany.mails", limits.registrations(), clock)
                .sharedAs("registrations", shared);
        resetsFrom =
                new RateLimit<Origin>("lobby.said.tooMany.mails", RESETS_PER_ORIGIN, clock).sharedAs("resets", shared);
        mailsTo = new RateLimit<String>("lobby.said.tooMany.mailsTo", MAILS_PER_RECIPIENT, clock)
                .sharedAs("mails", shared);
    }

    /** Counts a guest or a resume. This machine is exempt, since simulated players come by the hundred. */
    void arrival(Origin origin) {
        if (!origin.isThisMachine()) {
            arrivals.take(origin);
        }
    }

    /** Counts a request that will cost a hash, right or wrong, and keeps whoever is out of guesses from queuing one. */
    void beforeHashing(Origin origin) {
        guessesFrom.check(origin);
        arrivals.take(origin);
    }

    /** Tries a code, which has its own count of guesses. Someone who guesses passwords cannot bar a reset. */
    <T> T tryCode(Origin origin, Supplier<T> attempt) {
        return guessesFrom.guess(origin, attempt);
    }

    <T> T tryPassword(Origin origin, String account, Supplier<T> attempt) {
        return guessesFrom.guess(origin, () -> guessesAt.guess(account, attempt));
    }

    void registration(Origin origin, String recipient) {
        registrationsFrom.take(origin);
        mailsTo.take(recipient);
    }

    /** Keeps whoever is out of resets from queuing one. */
    void beforeReset(Origin origin) {
        resetsFrom.check(origin);
    }

    void reset(Origin origin, String recipient) {
        resetsFrom.take(origin);
        mailsTo.take(recipient);
    }
}
