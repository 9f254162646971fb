package org.gemcade.online.server.store;

import java.sql.SQLException;

/** The database failed or is out of reach. */
public final class StoreException extends RuntimeException {
    StoreException(SQLException cause) {
        super("The database failed: " + cause.getMessage(), cause);
    }
}
