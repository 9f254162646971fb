package org.gemcade.web;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** A way to a port on loopback that delays everything, in both directions, and can be cut. */
final class SlowLink implements AutoCloseable {
    private interface Work {
        void run() throws IOException;
    }

    private final ServerSocket door = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private final ExecutorService readers = Executors.newCachedThreadPool();
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final Duration delay;

    SlowLink(int port, Duration delay) throws IOException {
        this.delay = delay;
        var unused = readers.submit(() -> {
            while (true) {
                Socket near = door.accept();
                Socket far = new Socket(InetAddress.getLoopbackAddress(), port);
                sockets.addAll(List.of(near, far));
                var unusedThere = readers.submit(() -> carry(near, far));
                var unusedBack = readers.submit(() -> carry(far, near));
            }
        });
    }

    int port() {
        return door.getLocalPort();
    }

    private Socket carry(Socket from, Socket to) throws IOException {
        ScheduledExecutorService writer = Executors.newSingleThreadScheduledExecutor();
        to.setTcpNoDelay(true);
        try {
            byte[] buffer = new byte[65_536];
            for (int count; (count = from.getInputStream().read(buffer)) > 0; ) {
                byte[] bytes = Arrays.copyOf(buffer, count);
                later(writer, () -> to.getOutputStream().write(bytes));
            }
        } finally {
            later(writer, to::close);
            writer.shutdown();
        }
        return from;
    }

    private void later(ScheduledExecutorService writer, Work work) {
        var unused = writer.schedule(
                () -> {
                    work.run();
                    return work;
                },
                delay.toMillis(),
                TimeUnit.MILLISECONDS);
    }

    /** Drops every connection, as a failing network does. */
    void cut() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    @Override
    public void close() throws IOException {
        door.close();
        cut();
        readers.shutdownNow();
    }
}
