package org.gemcade.online.server.guard;

import static org.gemcade.online.protocol.Sentences.english;

import java.util.concurrent.CompletionException;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A request cannot be granted. The message is for the player who made it. */
public final class Refusal extends RuntimeException {
    /** A failure whose message says all that there is to log. */
    public interface Outage {}

    private static final Logger LOG = LoggerFactory.getLogger(Refusal.class);

    private final Problem problem;

    /** Creates a refusal, without the stack trace that nobody would read. */
    public Refusal(Problem problem, String message) {
        super(message, null, false, false);
        this.problem = problem;
    }

    /** Returns the refusal that a failure is. Any other is logged, and gives one that says nothing of it. */
    public static Refusal of(String request, Throwable failure) {
        Throwable cause =
                failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
        if (cause instanceof Refusal refusal) {
            return refusal;
        }
        if (cause instanceof Outage) {
            LOG.error("{} was not granted. {}", request, cause.getMessage());
        } else {
            LOG.error("{} was not granted", request, cause);
        }
        return new Refusal(Problem.UNAVAILABLE, english("lobby.said.failed"));
    }

    /** Returns the answer to a request of the given type. */
    public Notice.Refused answerTo(String request) {
        return new Notice.Refused(request, problem, String.valueOf(getMessage()));
    }
}
