package org.gemcade.online.server.store;

import java.sql.SQLException;
import org.junit.jupiter.api.condition.EnabledIf;

@EnabledIf("org.gemcade.online.server.store.TestPostgres#isWanted")
class PostgresStoreTest extends StoreContract {
    @Override
    String newDatabase() throws SQLException {
        return TestPostgres.newDatabase();
    }
}
