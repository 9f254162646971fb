package org.gemcade.online.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.gemcade.online.server.guard.Secrets;

/** The throwaway PostgreSQL whose JDBC URL is {@code GEMCADE_TEST_POSTGRES}. Tests that need it must run in CI. */
public final class TestPostgres {
    private static final String URL = System.getenv("GEMCADE_TEST_POSTGRES");

    private TestPostgres() {}

    public static boolean isWanted() {
        return URL != null || "true".equals(System.getenv("CI"));
    }

    /** Returns the URL of an empty schema. */
    public static String newDatabase() throws SQLException {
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
