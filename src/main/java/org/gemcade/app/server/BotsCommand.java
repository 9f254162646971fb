package org.gemcade.app.server;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.gemcade.engine.io.Plain;
import org.gemcade.online.client.ServerAddress;
import org.gemcade.online.client.bots.Latencies;
import org.gemcade.online.client.bots.Report;
import org.gemcade.online.client.bots.Swarm;
import org.gemcade.online.protocol.Protocol;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code gemcade bots}. */
@Command(
        name = "bots",
        description = "Races simulated guests on a maze server, and checks that they agree on every result.",
        sortOptions = false)
public final class BotsCommand implements Callable<Integer> {
    private static final int MAX_PLAYERS = 10_000;
    private static final int MAX_MATCHES = 10_000;
    private static final int NOT_ALL_AGREED = 1;

    @Spec
    @Nullable
    CommandSpec spec;

    @Option(names = "--server", paramLabel = "URL", required = true, description = "Such as ws://127.0.0.1:7425.")
    String server = "";

    @Option(names = "--players", paramLabel = "N", description = "How many players, at least 2 (${DEFAULT-VALUE}).")
    long players = Protocol.SEATS;

    @Option(names = "--matches", paramLabel = "M", description = "How often each of them races (${DEFAULT-VALUE}).")
    long matches = 1;

    @Override
    public Integer call() throws InterruptedException {
        Report report = Swarm.play(
                ServerAddress.parse(server),
                Bounds.check("--players", players, 2, MAX_PLAYERS),
                Bounds.check("--matches", matches, 1, MAX_MATCHES));
        print(report, Objects.requireNonNull(spec).commandLine().getOut());
        return report.errors().isEmpty() ? ExitCode.OK : NOT_ALL_AGREED;
    }

    private static void print(Report report, PrintWriter out) {
        out.println("races finished: " + report.racesFinished());
        out.println("errors: "
                + report.errors().values().stream().mapToInt(Integer::intValue).sum());
        report.errors().forEach((error, count) -> out.println("  " + count + " x " + Plain.printable(error)));
        Latencies latencies = report.latencies();
        if (latencies.count() > 0) {
            out.printf(
                    Locale.ROOT,
                    "from a move to another racer seeing it: p50 %.1f ms, p99 %.1f ms (%d samples)%n",
                    latencies.percentile(50),
                    latencies.percentile(99),
                    latencies.count());
        }
        out.flush();
    }
}
