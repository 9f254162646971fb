package org.gemcade.online.server;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.args.ClientType;
import redis.clients.jedis.params.ClientKillParams;

/** A throwaway Valkey or Redis on loopback, which stores nothing. */
final class TestValkey implements AutoCloseable {
    private final int port;
    private Process process;

    TestValkey() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        start();
    }

    /** Tests that need one run where it is installed, and must run in CI. */
    static boolean isWanted() {
        return program().isPresent() || "true".equals(System.getenv("CI"));
    }

    private static Optional<Path> program() {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .flatMap(folder -> Stream.of("valkey-server", "redis-server").map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
    }

    void start() throws IOException {
        String program = program()
                .orElseThrow(() -> new IOException("valkey-server or redis-server must be on the PATH"))
                .toString();
        process = new ProcessBuilder(program, "--bind", "127.0.0.1", "--port", String.valueOf(port), "--save", "")
                .redirectErrorStream(true)
                .start();
        if (process.inputReader(StandardCharsets.UTF_8).lines().noneMatch(line -> line.contains("Ready to accept"))) {
            throw new IOException(program + " did not start");
        }
    }

    String url() {
        return "redis://127.0.0.1:" + port;
    }

    Duration cpuTime() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    /** Ends every connection, and keeps the keys. */
    void cutConnections() {
        try (Jedis jedis = new Jedis(URI.create(url()))) {
            jedis.clientKill(ClientKillParams.clientKillParams().type(ClientType.PUBSUB));
        }
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }
}
