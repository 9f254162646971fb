package org.gemcade.online.server.store;

import java.time.Duration;
import java.util.Optional;
import org.gemcade.online.server.guard.Secrets;

/** The tokens with which players resume. Only their hashes are stored. */
public final class Tokens {
    /** How long a token lasts after its latest use. */
    public static final Duration LIFETIME = Duration.ofDays(30);

    private final Sql sql;

    Tokens(Sql sql) {
        this.sql = sql;
    }

    /** Returns a new token for a player. */
    public String issue(long player, long now) {
        String token = Secrets.token();
        sql.update("INSERT INTO token VALUES (?, ?, ?)", Secrets.hash(token), player, now + LIFETIME.toMillis());
        return token;
    }

    /** Renews a token that is still good, and returns its player. */
    public Optional<Long> use(String token, long now) {
        return sql.first(
                "UPDATE token SET expires = ? WHERE token_hash = ? AND expires > ? RETURNING player",
                row -> row.getLong(1),
                now + LIFETIME.toMillis(),
                Secrets.hash(token),
                now);
    }

    /** Lets a token expire now. Its row stays until swept, and so keeps a guest whose race is yet to be scored. */
    public void end(String token, long now) {
        sql.update("UPDATE token SET expires = ? WHERE token_hash = ?", now, Secrets.hash(token));
    }

    /** Deletes all of a player's tokens but one. */
    public void endOthers(long player, String kept) {
        sql.update("DELETE FROM token WHERE player = ? AND token_hash <> ?", player, Secrets.hash(kept));
    }

    void sweep(long expiredBy) {
        sql.update("DELETE FROM token WHERE expires <= ?", expiredBy);
    }
}
