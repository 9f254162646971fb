package org.gemcade.online.server;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.gemcade.online.client.ServerAddress;
import org.gemcade.online.server.guard.ServerClock;

/** A server on loopback in a process of its own, with 256 MB of heap. The child ends when its parent does. */
public final class ChildServer implements AutoCloseable {
    private static final int MAX_CONNECTIONS = 20_000;

    enum Kind {
        SYSTEM_CLOCK,
        MANUAL_CLOCK
    }

    private final Process process;
    private final int port;

    private ChildServer(Process process) throws IOException {
        this.process = process;
        port = Integer.parseInt(
                process.inputReader(StandardCharsets.UTF_8).readLine().replaceAll(".*:(\\d+).*", "$1"));
    }

    static ChildServer start(Kind kind, Path folder) throws IOException {
        return start(ChildServer.class, folder, kind.name(), folder.toString());
    }

    /** Starts one node of several. */
    static ChildServer startNode(Kind kind, Path folder, String database, String valkey) throws IOException {
        return start(ChildServer.class, folder, kind.name(), folder.toString(), database, valkey);
    }

    /** Starts any server whose {@code main} prints its port, or an address with it, first. */
    static ChildServer start(Class<?> main, Path folder, String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:+ExitOnOutOfMemoryError",
                "--enable-native-access=ALL-UNNAMED",
                "-Dorg.sqlite.tmpdir=" + folder,
                "-Dorg.slf4j.simpleLogger.log.org.gemcade=warn",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("GEMCADE_HOME", folder.toString());
        return new ChildServer(builder.start());
    }

    /** Prints the port, then advances the manual clock by each line of input until there is no more. */
    public static void main(String[] args) throws Exception {
        Kind kind = Kind.valueOf(args[0]);
        ManualClock clock = new ManualClock();
        ServerOptions options = ServerOptions.in(Path.of(args[1]))
                .withPort(0)
                .withMaxConnections(MAX_CONNECTIONS)
                .withClock(kind == Kind.MANUAL_CLOCK ? clock : ServerClock.SYSTEM);
        System.out.println(
                MazeServer.start(args.length > 2 ? options.withDatabase(args[2]).withValkey(args[3]) : options)
                        .port());
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
                .lines()
                .forEach(line -> clock.advance(Duration.parse(line)));
        System.exit(0);
    }

    ServerAddress address() {
        return new ServerAddress(false, "127.0.0.1", port);
    }

    void advance(Duration time) throws IOException {
        process.getOutputStream().write((time + "\n").getBytes(StandardCharsets.UTF_8));
        process.getOutputStream().flush();
    }

    /** Returns the processor time of all the process's threads, in user and system mode. */
    Duration cpuTime() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    /** Sends SIGTERM, and returns the process's end. */
    CompletableFuture<?> terminate() {
        process.toHandle().destroy();
        return process.onExit();
    }

    /** Kills the process as {@code kill -9} does. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
