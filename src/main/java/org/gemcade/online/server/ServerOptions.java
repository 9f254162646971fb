package org.gemcade.online.server;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import javax.net.ssl.SSLContext;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.server.guard.ServerClock;
import org.gemcade.online.server.mail.Smtp;

/** How to run a server. Start from {@link #in}; every {@code with} method returns a changed copy. */
public final class ServerOptions {
    /** Only this machine can connect. */
    public static final String DEFAULT_HOST = "127.0.0.1";

    public static final int DEFAULT_MAX_CONNECTIONS = 2000;

    final Path folder;
    String host = DEFAULT_HOST;
    int port = Protocol.DEFAULT_PORT;
    int maxConnections = DEFAULT_MAX_CONNECTIONS;
    Optional<String> databaseUrl = Optional.empty();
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
        return changed(copy -> copy.maxConnections = count);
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

    /** Runs races, expiry and rate limits by another clock. */
    public ServerOptions withClock(ServerClock clock) {
        return changed(copy -> copy.clock = clock);
    }

    ServerOptions withSilence(Duration silence) {
        return changed(copy -> copy.silence = silence);
    }

    private ServerOptions changed(Consumer<ServerOptions> change) {
        ServerOptions copy = new ServerOptions(folder);
        copy.host = host;
        copy.port = port;
        copy.maxConnections = maxConnections;
        copy.databaseUrl = databaseUrl;
        copy.smtp = smtp;
        copy.tls = tls;
        copy.clock = clock;
        copy.silence = silence;
        change.accept(copy);
        return copy;
    }
}
