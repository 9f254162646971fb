package org.gemcade.online.server.store;

/** The tables, as one transaction sees them. */
public record Tables(Players players, Tokens tokens, Codes codes, Results results) {
    Tables(Sql sql) {
        this(new Players(sql), new Tokens(sql), new Codes(sql), new Results(sql));
    }

    /** Deletes the codes and tokens that had expired by some time, and the guests who are then left without a token. */
    public void sweep(long expiredBy) {
        codes.sweep(expiredBy);
        tokens.sweep(expiredBy);
        players.sweep();
    }
}
