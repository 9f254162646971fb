package org.gemcade.online.server.account;

import static org.gemcade.online.protocol.Sentences.english;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.server.guard.Limits;
import org.gemcade.online.server.guard.Origin;
import org.gemcade.online.server.guard.RateLimit;
import org.gemcade.online.server.guard.Refusal;
import org.gemcade.online.server.guard.Secrets;
import org.gemcade.online.server.guard.ServerClock;
import org.gemcade.online.server.guard.TextRules;
import org.gemcade.online.server.store.Codes;

/**
 * Where a server without mail shows its host who waits for a code. The host is whoever has the key, which is new at
 * each start: an address proves nothing, as a proxy or another user's program comes from this machine too.
 */
public final class HostDesk {
    /** More would not fit into one message. */
    private static final int MAX_WAITING = 200;

    /** A connection. Any thread may use it. */
    public interface Caller {
        /** Sends a notice, without waiting. */
        void tell(Notice notice);
    }

    private record Entry(Notice.Applicant applicant, Caller sender, long expires) {}

    private final Optional<String> key;
    private final ServerClock clock;
    private final RateLimit<Origin> guesses;
    private final List<Entry> waiting = new ArrayList<>();
    private final Set<Caller> hosts = new HashSet<>();

    /** Creates a desk. Without a key it stays empty, and nobody is its host. */
    public HostDesk(Optional<String> key, Limits limits, ServerClock clock) {
        this.key = key;
        this.clock = clock;
        guesses = new RateLimit<>("lobby.said.tooMany.attempts", limits.guesses(), clock);
    }

    /** Makes a connection the host's, if it has the key. */
    public synchronized void claim(Caller caller, Origin origin, String typed) {
        guesses.guess(
                origin,
                () -> key.filter(right -> MessageDigest.isEqual(bytes(right), bytes(TextRules.code(typed))))
                        .orElseThrow(() -> new Refusal(Problem.WRONG_CODE, english("lobby.said.wrongKey"))));
        dropExpired();
        hosts.add(caller);
        caller.tell(new Notice.Applicants(waiting.stream().map(Entry::applicant).toList()));
    }

    /**
     * Sends each applicant's code to the connection that registered. A reset is never handed over like this, since the
     * host cannot see who asked for it. An applicant stays until the code is used, as an older client needs it read out.
     */
    public synchronized void approve(Caller caller, List<Long> applicants) {
        if (!hosts.contains(caller)) {
            throw new Refusal(Problem.NOT_NOW, english("lobby.said.hostConfirms"));
        }
        dropExpired();
        for (Entry entry : waiting) {
            Notice.Applicant applicant = entry.applicant();
            if (!applicant.reset() && applicants.contains(applicant.id())) {
                entry.sender().tell(new Notice.Approved(applicant.email(), applicant.code()));
            }
        }
    }

    /** Forgets a connection that has ended, with the registrations that could only have been answered on it. */
    public synchronized void leave(Caller caller) {
        hosts.remove(caller);
        drop(entry -> entry.sender().equals(caller) && !entry.applicant().reset());
    }

    synchronized void add(Codes.Claim claim, String code, Caller sender) {
        if (key.isEmpty()) {
            return;
        }
        dropExpired();
        remove(claim.email());
        if (waiting.size() == MAX_WAITING) {
            drop(waiting.get(0)::equals);
        }
        Notice.Applicant applicant = new Notice.Applicant(
                Secrets.id(), claim.name(), claim.email(), code, claim.purpose() == Codes.Purpose.RESET);
        waiting.add(new Entry(applicant, sender, clock.millis() + Codes.LIFETIME.toMillis()));
        hosts.forEach(host -> host.tell(applicant));
    }

    synchronized void remove(String email) {
        drop(entry -> entry.applicant().email().equals(email));
    }

    private void dropExpired() {
        drop(entry -> entry.expires() <= clock.millis());
    }

    private void drop(Predicate<Entry> test) {
        List<Entry> dropped = waiting.stream().filter(test).toList();
        waiting.removeAll(dropped);
        for (Entry entry : dropped) {
            hosts.forEach(
                    host -> host.tell(new Notice.ApplicantGone(entry.applicant().id())));
        }
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
