package org.gemcade.online.server.guard;

import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;

/** A request cannot be granted. The message is for the player who made it. */
public final class Refusal extends RuntimeException {
    private final Problem problem;

    /** Creates a refusal, without the stack trace that nobody would read. */
    public Refusal(Problem problem, String message) {
        super(message, null, false, false);
        this.problem = problem;
    }

    /** Returns the answer to a request of the given type. */
    public Notice.Refused answerTo(String request) {
        return new Notice.Refused(request, problem, String.valueOf(getMessage()));
    }
}
