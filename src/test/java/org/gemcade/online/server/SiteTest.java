package org.gemcade.online.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteTest {
    @TempDir
    Path folder;

    private TestServer serve(String site) throws IOException {
        return new TestServer(ServerOptions.in(folder).withSiteFolder("org/gemcade/online/server/" + site));
    }

    @Test
    void thePageComesWithAStrictPolicyAndIsSentAgainOnlyIfItHasChanged() throws Exception {
        try (TestServer venue = serve("site/")) {
            HttpResponse<String> page = venue.http("GET", "/");
            HttpResponse<String> script = venue.http("GET", "/page.js", "Accept-Encoding", "gzip");

            assertThat(page.body()).contains("A page for the tests");
            assertThat(header(page, "Content-Type")).startsWith("text/html");
            assertThat(header(page, "Content-Security-Policy"))
                    .startsWith("default-src 'self';")
                    .doesNotContain("unsafe", "*");
            assertThat(header(script, "Content-Type")).startsWith("text/javascript");
            assertThat(header(script, "Content-Encoding")).isEqualTo("gzip");
            String tag = header(script, "ETag");
            assertThat(venue.http("GET", "/page.js", "Accept-Encoding", "gzip", "If-None-Match", tag)
                            .statusCode())
                    .isEqualTo(304);
            assertThat(venue.http("GET", "/index.html", "If-None-Match", tag).statusCode())
                    .isEqualTo(200);
        }
    }

    @Test
    void nothingElseOfTheClassPathIsServed() throws Exception {
        try (TestServer venue = serve("site/")) {
            for (String path : List.of(
                    "/missing.js",
                    "/../SiteTest.class",
                    "/%2e%2e/SiteTest.class",
                    "/..%2fSiteTest.class",
                    "/org/gemcade/app/Main.class")) {
                assertThat(venue.http("GET", path).statusCode()).as(path).isIn(400, 404);
            }
        }
    }

    @Test
    void aServerWithoutThePageStillServesPlayers() throws Exception {
        try (TestServer venue = serve("missing/")) {
            assertThat(venue.http("GET", "/").statusCode()).isEqualTo(404);
            assertThat(venue.guest("Ann").self.name()).isEqualTo("Ann");
        }
    }

    private static String header(HttpResponse<?> response, String name) {
        return response.headers().firstValue(name).orElseThrow();
    }
}
