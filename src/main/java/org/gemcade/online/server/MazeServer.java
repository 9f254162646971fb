package org.gemcade.online.server;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.gemcade.engine.io.TextFiles;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.server.account.Accounts;
import org.gemcade.online.server.account.HostDesk;
import org.gemcade.online.server.cluster.Directory;
import org.gemcade.online.server.cluster.SharedVenue;
import org.gemcade.online.server.cluster.Valkey;
import org.gemcade.online.server.guard.Secrets;
import org.gemcade.online.server.guard.ServerClock;
import org.gemcade.online.server.guard.SharedCounts;
import org.gemcade.online.server.guard.WorkerPool;
import org.gemcade.online.server.lobby.Lobby;
import org.gemcade.online.server.lobby.LocalVenue;
import org.gemcade.online.server.lobby.Player;
import org.gemcade.online.server.lobby.RoomNumbers;
import org.gemcade.online.server.lobby.Venue;
import org.gemcade.online.server.mail.Mailer;
import org.gemcade.online.server.mail.Outbox;
import org.gemcade.online.server.net.ConnectionLimiter;
import org.gemcade.online.server.net.LobbyThread;
import org.gemcade.online.server.net.Metrics;
import org.gemcade.online.server.net.MetricsServer;
import org.gemcade.online.server.net.RequestRouter;
import org.gemcade.online.server.net.SiteAddress;
import org.gemcade.online.server.net.WebServer;
import org.gemcade.online.server.store.Database;
import org.gemcade.online.server.store.Scoreboard;
import org.gemcade.online.server.store.StoreException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A running server. */
public final class MazeServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(MazeServer.class);
    private static final Duration LONGEST_DRAIN = Duration.ofSeconds(45);
    private static final Duration SWEEP_INTERVAL = Duration.ofHours(1);

    /** Each connection waits for at most one piece of work, and each race for one more. */
    private static final int WAITING_WORK_PER_CONNECTION = 4;

    private static final int SPARE_WAITING_WORK = 256;

    /** How to stop each part, the latest first. */
    private final Deque<Runnable> stops = new ArrayDeque<>();

    private final Optional<Path> outbox;
    private final Optional<String> hostKey;
    private final LobbyThread lobbyThread = new LobbyThread();
    private final ConnectionLimiter limiter;
    private int port;
    private OptionalInt metricsPort = OptionalInt.empty();

    /** Keeps the lobby from beginning anything, and tells whether a race still needs the server. */
    private Supplier<Boolean> windDown = () -> false;

    private MazeServer(ServerOptions options) {
        outbox = options.smtp.isPresent() ? Optional.empty() : Optional.of(options.folder.resolve("outbox"));
        hostKey = outbox.map(folder -> Secrets.key());
        limiter = new ConnectionLimiter(options.limits, new Notice.Hello(Protocol.VERSION, outbox.isPresent()));
    }

    /**
     * Starts a server, and returns when it takes connections.
     *
     * @throws IOException if its folder, database or port cannot be had; the message is one line that says why
     */
    public static MazeServer start(ServerOptions options) throws IOException {
        MazeServer server = new MazeServer(options);
        try {
            server.assemble(options);
        } catch (IOException | RuntimeException e) {
            server.close();
            throw e;
        }
        options.smtp.ifPresent(smtp -> LOG.info("Mail goes by SMTP through {}", smtp));
        server.outbox.ifPresent(folder -> LOG.info("No SMTP server is set, so mail goes to the folder {}", folder));
        return server;
    }

    private void assemble(ServerOptions options) throws IOException {
        ServerClock clock = options.clock;
        createPrivately(options.folder);
        Database database =
                Database.open(options.databaseUrl.orElse(Database.urlOf(options.folder.resolve("maze.db"))));
        stops.push(database::close);
        WorkerPool storing = new WorkerPool(
                "store",
                Database.CONNECTIONS,
                options.limits.connections() * WAITING_WORK_PER_CONNECTION + SPARE_WAITING_WORK);
        stops.push(storing::close);
        ScheduledExecutorService sweeper = Executors.newSingleThreadScheduledExecutor();
        stops.push(sweeper::shutdownNow);
        sweep(database, clock);
        long interval = SWEEP_INTERVAL.toMillis();
        var unused =
                sweeper.scheduleWithFixedDelay(() -> sweep(database, clock), interval, interval, TimeUnit.MILLISECONDS);

        Optional<Valkey> valkey =
                options.valkeyUrl.isPresent() ? Optional.of(Valkey.open(options.valkeyUrl.get())) : Optional.empty();
        valkey.ifPresent(opened -> stops.push(opened::close));
        Optional<Directory> directory = valkey.map(opened -> new Directory(opened, clock));

        Mailer mailer = outbox.<Mailer>map(Outbox::new).orElseGet(options.smtp::orElseThrow);
        HostDesk desk = new HostDesk(hostKey, options.limits, clock);
        SharedCounts counts = directory.map(SharedCounts.class::cast).orElse(SharedCounts.NONE);
        Accounts accounts = new Accounts(database, storing, mailer, desk, options.limits, counts, clock);
        stops.push(accounts::close);

        Scoreboard scoreboard = new Scoreboard(database, storing, clock);
        RoomNumbers numbers = new RoomNumbers(valkey.map(Valkey::node).orElse(RoomNumbers.ONLY_NODE));
        Lobby lobby = new Lobby(scoreboard, lobbyThread, options.limits, options.seeds, numbers, clock);
        LocalVenue local = new LocalVenue(lobby, scoreboard, lobbyThread, clock);
        Optional<SharedVenue> shared =
                valkey.map(opened -> new SharedVenue(local, opened, directory.orElseThrow(), lobbyThread));
        Venue venue = shared.map(Venue.class::cast).orElse(local);

        RequestRouter router =
                new RequestRouter(accounts, desk, venue, lobby.leaderboard(), metrics(options, lobby), lobbyThread);
        SiteAddress site = new SiteAddress(options.host, options.proxies, options.publicUrl, options.allowedOrigins);
        BooleanSupplier ready =
                () -> limiter.isOpen() && valkey.map(Valkey::isConnected).orElse(true);
        WebServer web =
                new WebServer(limiter, router, scoreboard, ready, site, options.siteFolder, clock, options.silence);
        stops.push(web::close);
        shared.ifPresent(node -> stops.push(node::close));
        // The lobby stops first, so that nobody whom the server sends away is scored as having left a race.
        stops.push(lobbyThread::close);
        lobbyThread.start(venue);
        port = web.listen(options.host, options.port, options.tls);
        windDown = () -> {
            lobby.close();
            return venue.isRacing();
        };
    }

    private Metrics metrics(ServerOptions options, Lobby lobby) throws IOException {
        if (options.metricsPort.isEmpty()) {
            return Metrics.NONE;
        }
        MetricsServer metrics = new MetricsServer();
        stops.push(metrics::close);
        metrics.gauge("connections", limiter::count);
        metrics.gauge(
                "rooms",
                () -> lobbyThread.ask(
                        () -> lobby.players().stream()
                                .filter(Player::isInRoom)
                                .map(Player::room)
                                .distinct()
                                .count(),
                        0L));
        metrics.gauge("races", () -> lobbyThread.ask(lobby::races, 0));
        metricsPort = OptionalInt.of(metrics.listen(options.host, options.metricsPort.getAsInt()));
        return metrics;
    }

    /** The folder holds addresses, hashes and codes, so where permissions exist it is its owner's alone. */
    private static void createPrivately(Path folder) throws IOException {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
                if (Files.getFileAttributeView(folder, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
                }
            }
        } catch (FileAlreadyExistsException e) {
            throw TextFiles.failure(String.valueOf(e.getFile()), new NotDirectoryException(e.getFile()));
        } catch (IOException e) {
            throw TextFiles.failure(folder.toString(), e);
        }
    }

    /** It lags by one interval, so that a guest who logs out of a race is still there when the race is scored. */
    private static void sweep(Database database, ServerClock clock) {
        try {
            database.change(tables -> tables.sweep(clock.millis() - SWEEP_INTERVAL.toMillis()));
        } catch (StoreException e) {
            LOG.warn("Expired codes and tokens stay for now. {}", e.getMessage());
        }
    }

    /** Returns the port that the server listens on. */
    public int port() {
        return port;
    }

    /** Returns the folder that mail goes to, unless it goes by SMTP. */
    public Optional<Path> outbox() {
        return outbox;
    }

    /**
     * Returns the secret with which the host confirms accounts in the lobby, unless mail goes by SMTP. It is new at each
     * start.
     *
     * @since 0.2.0
     */
    public Optional<String> hostKey() {
        return hostKey;
    }

    /**
     * Returns the port of the metrics, if they are on.
     *
     * @since 0.2.0
     */
    public OptionalInt metricsPort() {
        return metricsPort;
    }

    /**
     * Takes no new connections, rooms or races, and waits until the races under way have their results.
     *
     * @since 0.2.0
     */
    public void drain() {
        limiter.close();
        long deadline = System.nanoTime() + LONGEST_DRAIN.toNanos();
        while (lobbyThread.ask(windDown, false) && deadline - System.nanoTime() > 0) {
            // Each question waits for a tick.
        }
    }

    /** Stops the server. Races under way are not scored; those that have ended are. */
    @Override
    public synchronized void close() {
        while (!stops.isEmpty()) {
            stops.pop().run();
        }
    }
}
