package org.gemcade.online.server;

import java.lang.management.ManagementFactory;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.gemcade.online.protocol.Protocol;

/**
 * Puts the same load on the server and on a bare relay, one after the other, on loopback. The arguments are numbers of
 * racers: the first goes to both, and any others to the server alone, until it no longer holds.
 *
 * <p>Each runs in a process of its own, and shares the cores with the racers. After two rounds to warm up, a round
 * measures 15 seconds of that process's CPU time, and the time from each move until each other racer has it.
 */
public final class ServerBenchmark {
    private static final int USUAL_RACERS = 400;
    private static final int MAX_RACERS = 10_000;
    private static final int WARM_UP_ROUNDS = 2;
    private static final double P99_LIMIT_MILLIS = 100;

    private static final HttpClient HTTP =
            HttpClient.newBuilder().executor(Runnable::run).build();

    private ServerBenchmark() {}

    public static void main(String[] args) throws Exception {
        List<Integer> counts = args.length == 0
                ? List.of(USUAL_RACERS)
                : Stream.of(args).map(Integer::valueOf).toList();
        if (counts.stream().anyMatch(count -> count < 1 || count > MAX_RACERS || count % Protocol.SEATS != 0)) {
            throw new IllegalArgumentException("Racers come in fours, up to " + MAX_RACERS);
        }
        Path folder = Files.createTempDirectory(Files.createDirectories(Path.of("target")), "benchmark");
        System.out.println("        racers  moves/s   lost  p50 ms  p99 ms  cores  load average");
        Load.Figures relay;
        try (ChildServer child = ChildServer.start(BareRelay.class, folder)) {
            relay = warmUpAndRun(child, counts.get(0), true);
        }
        try (ChildServer child = ChildServer.start(ChildServer.Kind.SYSTEM_CLOCK, folder)) {
            Load.Figures server = warmUpAndRun(child, counts.get(0), false);
            System.out.printf(Locale.ROOT, "server CPU / relay CPU: %.2f%n", server.cores() / relay.cores());
            for (int count : counts.subList(1, counts.size())) {
                Load.Figures figures = run(child, count, false);
                if (figures.lost() != 0 || figures.p99() >= P99_LIMIT_MILLIS) {
                    break;
                }
            }
        }
    }

    private static Load.Figures warmUpAndRun(ChildServer child, int count, boolean isRelay) throws Exception {
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            new Load(count).run(HTTP, child, isRelay);
        }
        return run(child, count, isRelay);
    }

    private static Load.Figures run(ChildServer child, int count, boolean isRelay) throws Exception {
        Load.Figures figures = new Load(count).run(HTTP, child, isRelay);
        System.out.printf(
                Locale.ROOT,
                "%-7s %6d %8.0f %6d %7.1f %7.1f %6.3f %13.1f%n",
                isRelay ? "relay" : "server",
                count,
                figures.movesPerSecond(),
                figures.lost(),
                figures.p50(),
                figures.p99(),
                figures.cores(),
                ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
        return figures;
    }
}
