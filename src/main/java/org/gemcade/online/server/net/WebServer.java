package org.gemcade.online.server.net;

import static org.gemcade.online.protocol.Sentences.english;

import java.io.IOException;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javax.net.ssl.SSLContext;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.eclipse.jetty.websocket.server.WebSocketUpgradeHandler;
import org.gemcade.engine.io.Plain;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.server.guard.ServerClock;
import org.gemcade.online.server.store.Scoreboard;

/** Jetty, set up for the game. */
public final class WebServer implements AutoCloseable {
    private static final int MAX_THREADS = 32;
    private static final int ACCEPT_QUEUE = 1024;
    private static final int PINGS_PER_SILENCE = 4;

    /** Room for HTTP, of which a browser opens six at once, and for telling players that the server is full. */
    private static final int SPARE_SOCKETS = 1024;

    /** Left alone, the system would hold megabytes for a client that has stopped reading. */
    private static final int SEND_BUFFER_BYTES = 64 * 1024;

    private static final Duration HTTP_IDLE = Duration.ofSeconds(10);

    private final Server jetty = new Server(new QueuedThreadPool(MAX_THREADS));
    private final ConnectionLimiter limiter;
    private final Duration silence;

    /** Creates a server that drops clients after some silence. */
    public WebServer(
            ConnectionLimiter limiter,
            RequestRouter router,
            Scoreboard scoreboard,
            BooleanSupplier ready,
            SiteAddress site,
            String siteFolder,
            ServerClock clock,
            Duration silence) {
        this.limiter = limiter;
        this.silence = silence;
        WebSocketUpgradeHandler sockets = WebSocketUpgradeHandler.from(jetty, container -> {
            container.setIdleTimeout(silence.plus(HTTP_IDLE));
            container.setMaxTextMessageSize(Protocol.MAX_REQUEST_BYTES);
            container.setMaxBinaryMessageSize(Protocol.MAX_REQUEST_BYTES);
            container.addMapping(Protocol.PATH, (request, response, callback) -> {
                if (!site.admits(request)) {
                    Response.writeError(request, response, callback, HttpStatus.FORBIDDEN_403);
                    return null;
                }
                // A status, which unlike a closed WebSocket makes a balancer try another node.
                if (!limiter.isOpen()) {
                    Response.writeError(request, response, callback, HttpStatus.SERVICE_UNAVAILABLE_503);
                    return null;
                }
                // Compression would cost far more memory for each connection than these small messages save.
                response.setExtensions(List.of());
                return new PlayerSocket(limiter, site.proxies().originOf(request), site.urlFor(request), router, clock);
            });
        });
        sockets.setHandler(
                new HttpApi(scoreboard, ready, limiter, site.proxies(), SiteFiles.of(jetty, siteFolder), clock));
        jetty.setHandler(sockets);
    }

    /** Starts to listen, and returns the port. */
    public int listen(String host, int port, Optional<SSLContext> tls) throws IOException {
        ServerConnector connector = connector(tls);
        connector.setAcceptQueueSize(ACCEPT_QUEUE);
        connector.setAcceptedSendBufferSize(SEND_BUFFER_BYTES);
        connector.setIdleTimeout(HTTP_IDLE.toMillis());
        jetty.addBean(new NetworkConnectionLimit(limiter.limits().connections() + SPARE_SOCKETS, jetty));
        int opened = start(jetty, connector, host, port);
        checkPulses();
        return opened;
    }

    /** Starts a Jetty on a connector, and returns the port. */
    static int start(Server jetty, ServerConnector connector, String host, int port) throws IOException {
        connector.setHost(host);
        connector.setPort(port);
        jetty.addConnector(connector);
        try {
            connector.open();
        } catch (IOException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            String reason = cause instanceof UnresolvedAddressException ? "no such host" : cause.getMessage();
            throw new IOException(
                    Plain.printable(english("lobby.said.cannotListen", host, port, String.valueOf(reason))), e);
        }
        LifeCycle.start(jetty);
        return connector.getLocalPort();
    }

    private ServerConnector connector(Optional<SSLContext> tls) {
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        if (tls.isEmpty()) {
            return new PlainConnector(jetty, new HttpConnectionFactory(http));
        }
        // With one certificate there is no other site to be confused with; the client checks the name.
        http.addCustomizer(new SecureRequestCustomizer(false));
        SslContextFactory.Server keys = new SslContextFactory.Server();
        keys.setSslContext(tls.get());
        return new ServerConnector(jetty, keys, new HttpConnectionFactory(http));
    }

    /** Jetty's own idle timeout counts writing as life, so it would never find a racer whose network is gone. */
    private void checkPulses() {
        jetty.getScheduler().schedule(this::checkPulses, silence.dividedBy(PINGS_PER_SILENCE));
        limiter.open().forEach(socket -> socket.checkPulse(silence));
    }

    @Override
    public void close() {
        limiter.open().forEach(socket -> socket.dismiss(StatusCode.SHUTDOWN, english("lobby.said.stopped")));
        LifeCycle.stop(jetty);
    }
}
