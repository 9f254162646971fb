package org.gemcade.online.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Request;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The server behind a real nginx on loopback, set up as the manual says. Players come from 127.0.0.2 and 127.0.0.3. */
class NginxTest {
    private static final Path NGINX = Path.of("/usr/sbin/nginx");
    private static final String SET_UP = """
            daemon off;
            master_process off;
            pid nginx.pid;
            events {}
            http {
                access_log off;
                client_body_temp_path temp;
                proxy_temp_path temp;
                fastcgi_temp_path temp;
                uwsgi_temp_path temp;
                scgi_temp_path temp;
                server {
                    listen 127.0.0.1:%d;
                    %s
                }
            }
            """;

    private TestServer venue;
    private Process nginx;
    private int port;

    @BeforeAll
    static void needNginx() {
        assumeTrue(Files.isExecutable(NGINX) || Boolean.parseBoolean(System.getenv("CI")), "nginx is not installed");
    }

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        venue = new TestServer(ServerOptions.in(folder)
                .withTrustedProxies(List.of("127.0.0.1"))
                .withMaxPerAddress(2)
                .withMaxGuesses(1));
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        String location = Files.readString(Path.of("docs/server.md"))
                .replaceFirst("(?s).*?```nginx(.*?)```.*", "$1")
                .replace(":7425", ":" + venue.server.port());
        Files.writeString(folder.resolve("nginx.conf"), SET_UP.formatted(port, location));
        nginx = new ProcessBuilder(NGINX.toString(), "-p", folder + "/", "-c", "nginx.conf", "-e", "stderr")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        // It writes this file once it listens.
        assertTimeoutPreemptively(Client.PATIENCE, () -> {
            while (!Files.exists(folder.resolve("nginx.pid"))) {
                assertThat(nginx.waitFor(10, TimeUnit.MILLISECONDS))
                        .as("nginx has ended")
                        .isFalse();
            }
        });
    }

    @AfterEach
    void stop() {
        if (nginx != null) {
            nginx.destroyForcibly().onExit().join();
        }
        venue.close();
    }

    @Test
    void eachAddressHasItsOwnLimitsWhateverItClaimsToBe() throws IOException {
        Request guess = new Request.LogIn("ann@example.org", "guess");
        try (RawSocket first = new RawSocket("127.0.0.2", port);
                RawSocket liar = new RawSocket("127.0.0.2", port, "X-Forwarded-For: 192.0.2.1");
                RawSocket other = new RawSocket("127.0.0.3", port)) {
            assertThat(first.refusalOf(guess)).isEqualTo(Problem.WRONG_PASSWORD);
            assertThat(liar.refusalOf(guess)).isEqualTo(Problem.TOO_FAST);
            assertThat(other.refusalOf(guess)).isEqualTo(Problem.WRONG_PASSWORD);
            try (RawSocket third = new RawSocket("127.0.0.2", port, "X-Forwarded-For: 192.0.2.2")) {
                assertThat(third.closeCode()).isEqualTo(1013);
            }
        }
    }

    @Test
    void theProxysAddressIsThePagesOriginAndTheInvitationsLink() throws IOException {
        String site = "http://localhost:" + port;
        try (RawSocket own = new RawSocket("127.0.0.2", port, "Origin: " + site, "X-Forwarded-Proto: https");
                RawSocket foreign = new RawSocket("127.0.0.2", port, "Origin: http://example.org")) {
            assertThat(own.invite()).startsWith(site + "/#join=");
            assertThat(foreign.status).isEqualTo(403);
        }
    }
}
