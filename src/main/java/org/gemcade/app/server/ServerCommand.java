package org.gemcade.app.server;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.gemcade.app.store.DataFolder;
import org.gemcade.online.client.ServerAddress;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.server.MazeServer;
import org.gemcade.online.server.ServerOptions;
import org.gemcade.online.server.guard.Limits;
import org.gemcade.online.server.mail.Smtp;
import org.gemcade.online.server.net.Tls;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code gemcade server}. Passwords come from the environment, which other users' process lists do not show. */
@Command(
        name = "server",
        description = "Runs a server for the online maze race, until it is interrupted.",
        sortOptions = false,
        footer = "%nPasswords are read from GEMCADE_KEYSTORE_PASSWORD and GEMCADE_SMTP_PASSWORD.")
public final class ServerCommand implements Callable<Integer> {
    private static final int MAX_PORT = 65_535;
    private static final int MAX_CONNECTIONS = 100_000;
    private static final int MAX_GUESSES = 1000;

    /** It would print a malformed URL, password and all. A logger keeps its level only while something holds it. */
    private final Logger driverLog = Logger.getLogger("org.postgresql");

    @Spec
    @Nullable
    CommandSpec spec;

    @Option(
            names = "--host",
            paramLabel = "H",
            description = "The address to listen on (${DEFAULT-VALUE}); 0.0.0.0 lets other machines in.")
    String host = ServerOptions.DEFAULT_HOST;

    @Option(names = "--port", paramLabel = "N", description = "The port (${DEFAULT-VALUE}); 0 takes any free one.")
    long port = Protocol.DEFAULT_PORT;

    @Option(
            names = "--db",
            paramLabel = "JDBC_URL",
            description = "A PostgreSQL or SQLite database, in place of the one in the data folder.")
    @Nullable
    String database;

    @Option(
            names = "--valkey",
            paramLabel = "URL",
            description =
                    "redis://HOST:PORT of a Valkey or Redis; with --db on PostgreSQL, this is one node of several.")
    @Nullable
    String valkey;

    @Option(names = "--metrics-port", paramLabel = "N", description = "A port on which Prometheus finds /metrics.")
    @Nullable
    Long metricsPort;

    @Option(names = "--keystore", paramLabel = "FILE", description = "A PKCS #12 or JKS keystore, which turns TLS on.")
    @Nullable
    Path keystore;

    @Option(
            names = "--smtp",
            paramLabel = "URL",
            description = "smtp://[USER@]HOST[:PORT] or smtps://...; without it, mail goes to an outbox folder.")
    @Nullable
    String smtp;

    @Option(names = "--mail-from", paramLabel = "ADDRESS", description = "The sender of mail; goes with --smtp.")
    @Nullable
    String mailFrom;

    @Option(names = "--max-connections", paramLabel = "N", description = "The most players (${DEFAULT-VALUE}).")
    long maxConnections = ServerOptions.DEFAULT_MAX_CONNECTIONS;

    @Option(
            names = "--max-per-address",
            paramLabel = "N",
            description = "The most players behind one address (${DEFAULT-VALUE}).")
    long maxPerAddress = Limits.DEFAULT.perOrigin();

    @Option(
            names = "--max-guesses",
            paramLabel = "N",
            description = "The most wrong passwords and codes a minute from one address (${DEFAULT-VALUE}).")
    long maxGuesses = Limits.DEFAULT.guessesPerMinute();

    @Option(
            names = "--trusted-proxy",
            paramLabel = "ADDRESS",
            description = "A proxy's IP address or network, whose X-Forwarded-For counts; may be repeated.")
    List<String> trustedProxies = new ArrayList<>();

    @Option(
            names = "--public-url",
            paramLabel = "URL",
            description = "The address for invitations, such as https://maze.example.org.")
    @Nullable
    String publicUrl;

    @Option(
            names = "--allow-origin",
            paramLabel = "URL",
            description = "Another site whose pages may connect; may be repeated.")
    List<String> allowedOrigins = new ArrayList<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        driverLog.setLevel(Level.OFF);
        MazeServer server = MazeServer.start(options());

        CountDownLatch stopped = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (valkey != null) {
                server.drain();
            }
            server.close();
            stopped.countDown();
        }));
        String bracketed = host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
        announce(new ServerAddress(keystore != null, bracketed, server.port()), server.hostKey());
        stopped.await();
        return ExitCode.OK;
    }

    private void announce(ServerAddress address, Optional<String> hostKey) {
        PrintWriter out = Objects.requireNonNull(spec).commandLine().getOut();
        out.println("The Gemcade server is listening on " + address + ". Ctrl+C stops it.");
        out.println("Its web page is at " + address.toString().replaceFirst("^ws", "http") + "/");
        if (address.exposesPasswords()) {
            out.println("Without --keystore, passwords from other machines travel unencrypted.");
        }
        hostKey.ifPresent(key -> out.println(
                "To confirm accounts, choose \"I run this server\" in the lobby and enter the host key " + key));
        out.flush();
    }

    private ServerOptions options() throws IOException {
        if (host.isBlank()) {
            throw new IllegalArgumentException("--host needs an address, such as 0.0.0.0");
        }
        if ((smtp == null) != (mailFrom == null)) {
            throw new IllegalArgumentException("--smtp and --mail-from go together");
        }
        ServerOptions options = ServerOptions.in(DataFolder.locate())
                .withHost(host)
                .withPort(Bounds.check("--port", port, 0, MAX_PORT))
                .withMaxConnections(Bounds.check("--max-connections", maxConnections, 1, MAX_CONNECTIONS))
                .withMaxPerAddress(Bounds.check("--max-per-address", maxPerAddress, 1, MAX_CONNECTIONS))
                .withMaxGuesses(Bounds.check("--max-guesses", maxGuesses, 1, MAX_GUESSES))
                .withTrustedProxies(trustedProxies)
                .withAllowedOrigins(allowedOrigins);
        if (publicUrl != null) {
            options = options.withPublicUrl(publicUrl);
        }
        if (database != null) {
            options = options.withDatabase(database);
        }
        if (valkey != null) {
            if (database == null || !database.startsWith("jdbc:postgresql:")) {
                throw new IllegalArgumentException(
                        "--valkey needs --db with the PostgreSQL database that the nodes share");
            }
            options = options.withValkey(valkey);
        }
        if (metricsPort != null) {
            options = options.withMetricsPort(Bounds.check("--metrics-port", metricsPort, 1, MAX_PORT));
        }
        if (keystore != null) {
            options = options.withTls(Tls.read(keystore, secret("GEMCADE_KEYSTORE_PASSWORD")));
        }
        if (smtp != null && mailFrom != null) {
            options = options.withSmtp(new Smtp(smtp, secret("GEMCADE_SMTP_PASSWORD"), mailFrom));
        }
        return options;
    }

    private static String secret(String variable) {
        return Objects.requireNonNullElse(System.getenv(variable), "");
    }
}
