package org.gemcade.online.server;

import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.gemcade.online.server.store.Database;

/** Puts the same rooms of four on one node, and then on two, with three of each four relayed through Valkey. */
public final class NodesBenchmark {
    private static final int RACERS = 400;
    private static final int WARM_UP_ROUNDS = 2;
    private static final double RELAYED_SHARE = 0.75;
    private static final HttpClient HTTP =
            HttpClient.newBuilder().executor(Runnable::run).build();

    private NodesBenchmark() {}

    public static void main(String[] args) throws Exception {
        Path folder = Files.createTempDirectory(Files.createDirectories(Path.of("target")), "benchmark");
        // No move touches the database, so the nodes may as well share a file.
        String database = Database.urlOf(folder.resolve("maze.db").toAbsolutePath());
        try (TestValkey valkey = new TestValkey();
                ChildServer host =
                        ChildServer.startNode(ChildServer.Kind.SYSTEM_CLOCK, folder, database, valkey.url());
                ChildServer edge =
                        ChildServer.startNode(ChildServer.Kind.SYSTEM_CLOCK, folder, database, valkey.url())) {
            Supplier<Duration> cpuTime =
                    () -> host.cpuTime().plus(edge.cpuTime()).plus(valkey.cpuTime());
            System.out.println("         moves/s   lost  p50 ms  p99 ms  cores  of which Valkey");
            for (int round = 0; round < WARM_UP_ROUNDS; round++) {
                new Load(RACERS).runInRooms(HTTP, host, edge, cpuTime);
            }
            Load.Figures relayed = run("relayed", host, edge, valkey, cpuTime);
            Load.Figures local = run("local", host, host, valkey, cpuTime);
            double localCost = local.cores() / local.movesPerSecond();
            double relayedCost =
                    (relayed.cores() / relayed.movesPerSecond() - localCost * (1 - RELAYED_SHARE)) / RELAYED_SHARE;
            System.out.printf(Locale.ROOT, "CPU of a relayed move / a local one: %.2f%n", relayedCost / localCost);
        }
    }

    private static Load.Figures run(
            String name, ChildServer host, ChildServer edge, TestValkey valkey, Supplier<Duration> cpuTime)
            throws InterruptedException {
        List<Duration> valkeys = new ArrayList<>();
        List<Duration> totals = new ArrayList<>();
        Load.Figures figures = new Load(RACERS).runInRooms(HTTP, host, edge, () -> {
            valkeys.add(valkey.cpuTime());
            totals.add(cpuTime.get());
            return totals.get(totals.size() - 1);
        });
        double share = (double) valkeys.get(1).minus(valkeys.get(0)).toNanos()
                / totals.get(1).minus(totals.get(0)).toNanos();
        System.out.printf(
                Locale.ROOT,
                "%-7s %8.0f %6d %7.1f %7.1f %6.3f %16.4f%n",
                name,
                figures.movesPerSecond(),
                figures.lost(),
                figures.p50(),
                figures.p99(),
                figures.cores(),
                figures.cores() * share);
        return figures;
    }
}
