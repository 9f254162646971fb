package org.gemcade.online.client.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.gemcade.online.client.Closure;
import org.gemcade.online.client.ServerAddress;
import org.gemcade.online.client.ServerConnection;
import org.gemcade.online.client.ServerListener;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Request;
import org.gemcade.online.server.MazeServer;
import org.gemcade.online.server.ServerOptions;
import org.gemcade.online.server.guard.ServerClock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SwarmTest {
    private static final int SPEED = 10;

    private static final ServerClock FAST = new ServerClock() {
        private final long start = System.nanoTime();

        @Override
        public long millis() {
            return System.currentTimeMillis();
        }

        @Override
        public long nanos() {
            return (System.nanoTime() - start) * SPEED;
        }
    };

    @Test
    void nineBotsRaceTwiceInThreeRoomsAndFailOnceTheServerIsGone(@TempDir Path folder) throws Exception {
        ServerAddress address;
        try (MazeServer server =
                MazeServer.start(ServerOptions.in(folder).withPort(0).withClock(FAST))) {
            address = new ServerAddress(false, "127.0.0.1", server.port());

            Report report = Swarm.play(address, 9, 2, SPEED);

            assertThat(report.errors()).isEmpty();
            assertThat(report.racesFinished()).isEqualTo(6);
            assertThat(report.latencies().count()).isPositive();
            assertThat(server.outbox().orElseThrow()).doesNotExist();
        }

        assertThat(Swarm.play(address, 2, 1).errors()).isEqualTo(Map.of("No server answers at " + address + ".", 2));
    }

    @Test
    void aBotWhosePlaceWentToAPersonEndsWithTheOthersAndIsNoError(@TempDir Path folder) throws Exception {
        try (MazeServer server =
                MazeServer.start(ServerOptions.in(folder).withPort(0).withClock(FAST))) {
            ServerAddress address = new ServerAddress(false, "127.0.0.1", server.port());
            CountDownLatch queued = new CountDownLatch(1);
            ServerConnection person = ServerConnection.open(address, new ServerListener() {
                @Override
                public void received(Notice notice) {
                    if (notice instanceof Notice.InQueue) {
                        queued.countDown();
                    }
                }

                @Override
                public void closed(Closure closure) {}
            });
            person.send(new Request.Guest("Ann"));
            person.send(new Request.JoinQueue());
            assertThat(queued.await(30, TimeUnit.SECONDS)).isTrue();

            // Sooner than a bot's own patience ends.
            Report report = assertTimeoutPreemptively(Duration.ofSeconds(50), () -> Swarm.play(address, 4, 1, SPEED));

            assertThat(report.errors()).isEmpty();
            assertThat(report.racesFinished()).isEqualTo(1);
            person.close();
        }
    }

    @Test
    void aRaceWithDifferingOrMissingResultsIsNotFinished() {
        Report report = new Report();

        report.testify(testimony(1, 2), 2);
        report.testify(testimony(1, -1), 2);
        report.testify(testimony(2, 2), 2);
        report.close();

        assertThat(report.racesFinished()).isZero();
        assertThat(report.errors())
                .containsOnlyKeys(
                        "The players of a race disagree about it.", "Not all players of a race got its result.");
    }

    @Test
    void percentilesAreNearestRanks() {
        Latencies latencies = new Latencies();
        IntStream.rangeClosed(1, 200).forEach(millis -> latencies.add(TimeUnit.MILLISECONDS.toNanos(millis)));

        assertThat(List.of(latencies.percentile(50), latencies.percentile(99))).containsExactly(100.0, 198.0);
    }

    private static Report.Testimony testimony(long race, int points) {
        Notice.Placing placing = new Notice.Placing(0, 1, "Bot", 1, true, points, 1000 + points);
        return new Report.Testimony(new Notice.RaceResult(race, List.of(placing)), List.of(1));
    }
}
