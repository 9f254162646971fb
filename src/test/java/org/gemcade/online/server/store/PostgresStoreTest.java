package org.gemcade.online.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.gemcade.online.server.guard.Secrets;
import org.junit.jupiter.api.condition.EnabledIf;

/** Runs where {@code GEMCADE_TEST_POSTGRES} is the JDBC URL of a throwaway database, and must run in CI. */
@EnabledIf("isWanted")
class PostgresStoreTest extends StoreContract {
    private static final String URL = System.getenv("GEMCADE_TEST_POSTGRES");

    static boolean isWanted() {
        return URL != null || "true".equals(System.getenv("CI"));
    }

    @Override
    String newDatabase() throws SQLException {
        assertThat(URL)
                .as("With CI=true, GEMCADE_TEST_POSTGRES must name a database; .ci/run starts one")
                .isNotNull();
        String schema = "test_" + Secrets.id();
        try (Connection connection = DriverManager.getConnection(URL)) {
            new Sql(connection).update("CREATE SCHEMA " + schema);
        }
        return URL + (URL.contains("?") ? "&" : "?") + "currentSchema=" + schema;
    }
}
