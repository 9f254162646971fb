package org.gemcade.online.server;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import javax.net.ssl.SSLContext;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.server.guard.Limits;
import org.gemcade.online.server.guard.Secrets;
import org.gemcade.online.server.guard.ServerClock;
import org.gemcade.online.server.mail.Smtp;
import org.gemcade.online.server.net.Proxies;
import org.gemcade.online.server.net.SiteAddress;

/** How to run a server. Start from {@link #in}; every {@code with} method returns a changed copy. */
public final class ServerOptions {
    /** Only this machine can connect. */
    public static final String DEFAULT_HOST = "127.0.0.1";

    public static final int DEFAULT_MAX_CONNECTIONS = Limits.DEFAULT_CONNECTIONS;

    final Path folder;
    String host = DEFAULT_HOST;
    int port = Protocol.DEFAULT_PORT;
    Limits limits = Limits.DEFAULT;
    Proxies proxies = new Proxies(List.of());
    Optional<String> publicUrl = Optional.empty();
    List<String> allowedOrigins = List.of();
    String siteFolder = "org/gemcade/site/";
    LongSupplier seeds = Secrets::seed;
    Optional<String> databaseUrl = Optional.empty();
    Optional<String> valkeyUrl = Optional.empty();
    OptionalInt metricsPort = OptionalInt.empty();
    Optional<Smtp> smtp = Optional.empty();
    Optional<SSLContext> tls = Optional.empty();
    ServerClock clock = ServerClock.SYSTEM;
    Duration silence = Protocol.SILENCE;

    private ServerOptions(Path folder) {
        this.folder = folder;
    }

    /** Returns the defaults, with database and outbox in the {@code server} folder of a data folder. */
    public static ServerOptions in(Path dataFolder) {
        return new ServerOptions(dataFolder.toAbsolutePath().resolve("server"));
    }

    /** Listens on one address, or on all with {@code 0.0.0.0}. */
    public ServerOptions withHost(String host) {
        return changed(copy -> copy.host = host);
    }

    /** Listens on a port, or on any free one with 0. */
    public ServerOptions withPort(int port) {
        return changed(copy -> copy.port = port);
    }

    /** Turns players away beyond a number of connections. */
    public ServerOptions withMaxConnections(int count) {
        return changed(copy -> copy.limits = new Limits(count, limits.perOrigin(), limits.guessesPerMinute()));
    }

    /**
     * Lets so many connections share an address. Its allowances of sign-ins, mails and files grow with this.
     *
     * @since 0.2.0
     */
    public ServerOptions withMaxPerAddress(int count) {
        return changed(copy -> copy.limits = new Limits(limits.connections(), count, limits.guessesPerMinute()));
    }

    /**
     * Lets an address try so many wrong passwords and codes a minute, and as many wrong invitations.
     *
     * @since 0.2.0
     */
    public ServerOptions withMaxGuesses(int perMinute) {
        return changed(copy -> copy.limits = new Limits(limits.connections(), limits.perOrigin(), perMinute));
    }

    /**
     * Believes {@code X-Forwarded-For} and {@code X-Forwarded-Proto} from these IP addresses or networks alone.
     *
     * @throws IllegalArgumentException if one is not like {@code 127.0.0.1} or {@code 10.0.0.0/8}
     * @since 0.2.0
     */
    public ServerOptions withTrustedProxies(List<String> addresses) {
        return changed(copy -> copy.proxies = new Proxies(addresses));
    }

    /**
     * Puts this URL into invitations, and lets its pages connect.
     *
     * @throws IllegalArgumentException if it is not like {@code https://maze.example.org}
     * @since 0.2.0
     */
    public ServerOptions withPublicUrl(String url) {
        return changed(copy -> copy.publicUrl = Optional.of(SiteAddress.normal(url)));
    }

    /**
     * Lets pages of other sites connect.
     *
     * @throws IllegalArgumentException if one is not like {@code https://games.example.org}
     * @since 0.2.0
     */
    public ServerOptions withAllowedOrigins(List<String> urls) {
        return changed(copy ->
                copy.allowedOrigins = urls.stream().map(SiteAddress::normal).toList());
    }

    /** Uses the database at a JDBC URL. */
    public ServerOptions withDatabase(String url) {
        return changed(copy -> copy.databaseUrl = Optional.of(url));
    }

    /** Sends mail instead of leaving it in the outbox. */
    public ServerOptions withSmtp(Smtp server) {
        return changed(copy -> copy.smtp = Optional.of(server));
    }

    /** Takes encrypted connections only. */
    public ServerOptions withTls(SSLContext context) {
        return changed(copy -> copy.tls = Optional.of(context));
    }

    /**
     * Makes the server one node of several, which share this Valkey or Redis and a database.
     *
     * @since 0.2.0
     */
    public ServerOptions withValkey(String url) {
        return changed(copy -> copy.valkeyUrl = Optional.of(url));
    }

    /**
     * Serves Prometheus's metrics on a port of their own; 0 takes any free one.
     *
     * @since 0.2.0
     */
    public ServerOptions withMetricsPort(int port) {
        return changed(copy -> copy.metricsPort = OptionalInt.of(port));
    }

    /** Runs races, expiry and rate limits by another clock. */
    public ServerOptions withClock(ServerClock clock) {
        return changed(copy -> copy.clock = clock);
    }

    ServerOptions withSiteFolder(String folder) {
        return changed(copy -> copy.siteFolder = folder);
    }

    ServerOptions withMaze(long seed) {
        return changed(copy -> copy.seeds = () -> seed);
    }

    ServerOptions withSilence(Duration silence) {
        return changed(copy -> copy.silence = silence);
    }

    private ServerOptions changed(Consumer<ServerOptions> change) {
        ServerOptions copy = new ServerOptions(folder);
        copy.host = host;
        copy.port = port;
        copy.limits = limits;
        copy.proxies = proxies;
        copy.publicUrl = publicUrl;
        copy.allowedOrigins = allowedOrigins;
        copy.siteFolder = siteFolder;
        copy.seeds = seeds;
        copy.databaseUrl = databaseUrl;
        copy.valkeyUrl = valkeyUrl;
        copy.metricsPort = metricsPort;
        copy.smtp = smtp;
        copy.tls = tls;
        copy.clock = clock;
        copy.silence = silence;
        change.accept(copy);
        return copy;
    }
}
