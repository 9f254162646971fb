package org.gemcade.app.lobby;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.gemcade.online.client.ServerAddress;
import org.gemcade.online.server.MazeServer;
import org.gemcade.online.server.ServerOptions;
import org.gemcade.online.server.net.OwnAddresses;

/** A server inside this program, started and stopped off the event thread. Only this class loads the server. */
final class Hosting {
    /** A running server: where this window connects, what others type, and its host key. */
    record Started(ServerAddress address, List<String> invitations, Optional<String> hostKey) {}

    private final CompletableFuture<MazeServer> server = new CompletableFuture<>();

    /** Starts a server. One of the two listeners is called, on the event thread. */
    Hosting(Path dataFolder, boolean open, int port, Consumer<Started> started, Consumer<String> failed) {
        ServerOptions options = ServerOptions.in(dataFolder).withPort(port);
        inBackground(() -> {
            try {
                MazeServer running = MazeServer.start(open ? options.withHost("0.0.0.0") : options);
                server.complete(running);
                List<String> hosts = open ? OwnAddresses.find() : List.of();
                Started news = new Started(
                        new ServerAddress(false, ServerOptions.DEFAULT_HOST, running.port()),
                        (hosts.isEmpty() ? List.of("localhost") : hosts)
                                .stream()
                                        .map(host -> host + ":" + running.port())
                                        .toList(),
                        running.hostKey());
                SwingUtilities.invokeLater(() -> started.accept(news));
            } catch (IOException | RuntimeException e) {
                server.completeExceptionally(e);
                SwingUtilities.invokeLater(() -> failed.accept(String.valueOf(e.getMessage())));
            }
        });
    }

    /** Stops the server, also one that is still starting. The future tells when its port and database are free. */
    CompletableFuture<Void> stop() {
        return server.thenAcceptAsync(MazeServer::close, Hosting::inBackground).exceptionally(neverStarted -> null);
    }

    /** The thread keeps the program alive until the database is closed. */
    private static void inBackground(Runnable work) {
        Thread thread = new Thread(work, "gemcade-hosting");
        thread.setDaemon(false);
        thread.start();
    }
}
