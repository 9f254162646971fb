package org.gemcade.online.server.store;

import java.sql.SQLException;
import org.gemcade.online.server.guard.Refusal;

/** The database failed or is out of reach. */
public final class StoreException extends RuntimeException implements Refusal.Outage {
    StoreException(SQLException cause) {
        super("The database failed: " + cause.getMessage(), cause);
    }
}
