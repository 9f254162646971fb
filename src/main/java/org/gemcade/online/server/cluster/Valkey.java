package org.gemcade.online.server.cluster;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.gemcade.engine.io.Plain;
import org.gemcade.online.server.guard.WorkerPool;
import org.gemcade.online.server.lobby.RoomNumbers;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.JedisClientConfig;
import redis.clients.jedis.JedisPubSub;
import redis.clients.jedis.exceptions.JedisException;

/** One node's connections to Valkey. Commands run in order on a thread of their own, and fail at once while it is away. */
public final class Valkey implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Valkey.class);
    private static final int TIMEOUT_MILLIS = 1000;
    private static final int MAX_WAITING = 100_000;
    private static final int DEFAULT_PORT = 6379;

    /** Letters may have been lost between one and the next, so each has a number. */
    private record Line(long epoch, Jedis commands, Jedis subscriber) {}

    private final WorkerPool thread = new WorkerPool("valkey", 1, MAX_WAITING);
    private final URI address;
    private final int node = RoomNumbers.newNode();
    private volatile Consumer<String> heard = text -> {};
    private volatile @Nullable Line line;
    private long epochs;

    private Valkey(URI address) {
        this.address = address;
    }

    /** Connects. No message repeats the URL, which may hold a password. */
    public static Valkey open(String url) throws IOException {
        Valkey valkey = new Valkey(parse(url));
        try {
            valkey.connect();
            return valkey;
        } catch (JedisException e) {
            valkey.close();
            throw new IOException("cannot reach Valkey: " + Plain.printable(String.valueOf(e.getMessage())), e);
        }
    }

    private static URI parse(String url) throws IOException {
        String advice = "Valkey's URL is redis://[:PASSWORD@]HOST[:PORT], or rediss://... with TLS";
        try {
            URI uri = new URI(url.replaceFirst("^valkey", "redis"));
            if (uri.getHost() == null
                    || !String.valueOf(uri.getScheme()).matches("rediss?")
                    || !uri.getPath().matches("/?\\d{0,4}")) {
                throw new IOException(advice);
            }
            int port = uri.getPort() < 0 ? DEFAULT_PORT : uri.getPort();
            return new URI(uri.getScheme(), uri.getUserInfo(), uri.getHost(), port, uri.getPath(), null, null);
        } catch (URISyntaxException malformed) {
            throw new IOException(advice);
        }
    }

    /** Returns this node's number. */
    public int node() {
        return node;
    }

    public boolean isConnected() {
        return line != null;
    }

    /** Returns the number of the present connection, or 0 while there is none. */
    long epoch() {
        Line current = line;
        return current == null ? 0 : current.epoch();
    }

    /** Sets who gets what is published to this node, on another thread. */
    void onMessage(Consumer<String> listener) {
        heard = listener;
    }

    static String channelOf(int node) {
        return "gemcade:to:" + node;
    }

    /** Runs commands. A failure ends the connection. */
    <T> CompletableFuture<T> call(Function<Jedis, T> commands) {
        Line current = line;
        if (current == null) {
            return CompletableFuture.failedFuture(new JedisException("Valkey is away"));
        }
        return thread.supply(() -> {
            if (!current.equals(line)) {
                throw new JedisException("Valkey was away");
            }
            try {
                return commands.apply(current.commands());
            } catch (JedisException e) {
                lose(current, e);
                throw e;
            }
        });
    }

    /** Connects again if need be. */
    CompletableFuture<?> mend() {
        return thread.supply(() -> {
            if (line == null) {
                connect();
                LOG.info("Valkey is back");
            }
            return true;
        });
    }

    private void connect() {
        JedisClientConfig config = DefaultJedisClientConfig.builder()
                .serverDefaultProtocol()
                .timeoutMillis(TIMEOUT_MILLIS)
                .build();
        Jedis commands = new Jedis(address, config);
        try {
            commands.ping();
            Line opened = new Line(++epochs, commands, new Jedis(address, config));
            subscribe(opened);
            line = opened;
        } catch (JedisException e) {
            commands.close();
            throw e;
        }
    }

    private void subscribe(Line opened) {
        CompletableFuture<Boolean> subscribed = new CompletableFuture<>();
        JedisPubSub listener = new JedisPubSub() {
            @Override
            public void onSubscribe(String channel, int count) {
                subscribed.complete(true);
            }

            @Override
            public void onMessage(String channel, String message) {
                heard.accept(message);
            }
        };
        Thread reader = new Thread(
                () -> {
                    try {
                        opened.subscriber().subscribe(listener, channelOf(node));
                    } catch (JedisException e) {
                        lose(opened, e);
                    }
                },
                "gemcade-valkey-reader");
        reader.setDaemon(true);
        reader.start();
        if (!subscribed
                .completeOnTimeout(false, TIMEOUT_MILLIS, TimeUnit.MILLISECONDS)
                .join()) {
            end(opened);
            throw new JedisException("it does not let this node subscribe");
        }
    }

    /** Gives up the connection, for a reason that only its user can see. */
    void drop(String reason) {
        Optional.ofNullable(line).ifPresent(current -> lose(current, new JedisException(reason)));
    }

    private synchronized void lose(Line lost, JedisException cause) {
        if (lost.equals(line)) {
            LOG.warn("Valkey is away, so this node serves its own players alone. {}", cause.getMessage());
            line = null;
            end(lost);
        }
    }

    private static void end(Line ended) {
        for (Jedis connection : List.of(ended.commands(), ended.subscriber())) {
            try {
                connection.close();
            } catch (JedisException broken) {
                // It could not flush, and has closed its socket all the same.
            }
        }
    }

    @Override
    public void close() {
        thread.close();
        Line last = line;
        line = null;
        if (last != null) {
            end(last);
        }
    }
}
