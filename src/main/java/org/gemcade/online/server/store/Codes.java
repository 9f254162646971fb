package org.gemcade.online.server.store;

import java.time.Duration;
import java.util.Optional;
import org.gemcade.online.server.guard.Secrets;

/** The codes that are mailed out: one for each address and purpose, stored as a hash. */
public final class Codes {
    /** How long a code lasts. */
    public static final Duration LIFETIME = Duration.ofMinutes(15);

    /** How many tries a code allows. */
    public static final int GUESSES = 5;

    /** What a code is good for. */
    public enum Purpose {
        REGISTER,
        RESET
    }

    /** What waits for a code. A reset has neither name nor password. */
    public record Claim(String email, Purpose purpose, String name, String passwordHash) {}

    private final Sql sql;

    Codes(Sql sql) {
        this.sql = sql;
    }

    /** Returns a new code, which replaces any earlier one. */
    public String issue(Claim claim, long now) {
        String code = Secrets.code();
        sql.update(
                """
                INSERT INTO mailed_code VALUES (?, ?, ?, ?, 0, ?, ?)
                ON CONFLICT (email, purpose) DO UPDATE SET code_hash = excluded.code_hash, expires = excluded.expires,
                    guesses = 0, name = excluded.name, password_hash = excluded.password_hash""",
                claim.email(),
                claim.purpose().name(),
                Secrets.hash(code),
                now + LIFETIME.toMillis(),
                claim.name(),
                claim.passwordHash());
        return code;
    }

    /** Counts a guess, and returns what waits if it is right. Commit even when it is wrong, or it did not count. */
    public Optional<Claim> guess(String email, Purpose purpose, String code, long now) {
        int open = sql.update(
                "UPDATE mailed_code SET guesses = guesses + 1"
                        + " WHERE email = ? AND purpose = ? AND expires > ? AND guesses < ?",
                email,
                purpose.name(),
                now,
                GUESSES);
        if (open == 0) {
            return Optional.empty();
        }
        return sql.first(
                "SELECT name, password_hash FROM mailed_code WHERE email = ? AND purpose = ? AND code_hash = ?",
                row -> new Claim(email, purpose, row.getString(1), row.getString(2)),
                email,
                purpose.name(),
                Secrets.hash(code));
    }

    /** Uses a code up. Of all who try, one is told true. */
    public boolean spend(Claim claim, String code) {
        return sql.update(
                        "DELETE FROM mailed_code WHERE email = ? AND purpose = ? AND code_hash = ?",
                        claim.email(),
                        claim.purpose().name(),
                        Secrets.hash(code))
                == 1;
    }

    void sweep(long expiredBy) {
        sql.update("DELETE FROM mailed_code WHERE expires <= ?", expiredBy);
    }
}
