package org.gemcade.online.server.guard;

import java.time.Duration;

/**
 * The limits that an operator can set.
 *
 * @param connections how many players there may be
 * @param perOrigin how many of them may share an origin, from which its other allowances follow
 * @param guessesPerMinute how many wrong passwords and codes an origin may try, and as many wrong invitations
 */
public record Limits(int connections, int perOrigin, int guessesPerMinute) {
    public static final int DEFAULT_CONNECTIONS = 2000;

    /** An origin's share holds a class of 100 twice over, as after a break in its network, when all connect anew. */
    public static final Limits DEFAULT = new Limits(DEFAULT_CONNECTIONS, 256, 30);

    private static final int SIGN_INS_PER_CONNECTION = 3;
    private static final int FILES_PER_CONNECTION = 20;

    /** Checks that no allowance is empty. */
    public Limits {
        if (perOrigin < 1 || guessesPerMinute < 1) {
            throw new IllegalArgumentException("A limit must be at least 1");
        }
    }

    /** Returns an origin's allowance of all requests that sign in or lead to it, right or wrong. */
    public Rate signIns() {
        return new Rate(perOrigin * SIGN_INS_PER_CONNECTION, Duration.ofMinutes(1));
    }

    /** Returns an origin's allowance of wrong guesses. */
    public Rate guesses() {
        return new Rate(guessesPerMinute, Duration.ofMinutes(1));
    }

    /** Returns an origin's allowance of registrations, each of which is a mail. */
    public Rate registrations() {
        return new Rate(perOrigin, Duration.ofHours(1));
    }

    /** Returns an origin's allowance of the web page's files. */
    public Rate files() {
        return new Rate(perOrigin * FILES_PER_CONNECTION, Duration.ofMinutes(1));
    }
}
