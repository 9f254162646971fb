package org.gemcade.online.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import org.gemcade.engine.Direction;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Request;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MetricsTest {
    @TempDir
    Path folder;

    @Test
    void theyAreOffUnlessAskedForAndNeverOnThePlayersPort() throws Exception {
        try (TestServer venue = new TestServer(folder)) {
            assertThat(venue.server.metricsPort()).isEmpty();
            assertThat(venue.http("GET", "/metrics").statusCode()).isEqualTo(404);
        }
    }

    @Test
    void theyCountConnectionsRoomsRacesRefusalsAndMoves() throws Exception {
        try (TestServer venue = new TestServer(ServerOptions.in(folder).withMetricsPort(0))) {
            Client ann = venue.guest("Ann");
            TestServer.startRace(ann, venue.guest("Bob"));
            ann.ask(new Request.Move(1, Direction.UP), Notice.RaceUpdate.class);
            venue.guest("Cy").refusalOf(new Request.JoinRoom(1));

            URI uri =
                    URI.create("http://127.0.0.1:" + venue.server.metricsPort().orElseThrow() + "/metrics");
            assertThat(Client.HTTP
                            .send(HttpRequest.newBuilder(uri).build(), HttpResponse.BodyHandlers.ofString())
                            .body()
                            .lines())
                    .contains(
                            "gemcade_connections 3.0",
                            "gemcade_rooms 1.0",
                            "gemcade_races 1.0",
                            "gemcade_refusals_total{problem=\"NO_SUCH_ROOM\"} 1.0",
                            "gemcade_move_delay_seconds_count 1");
        }
    }
}
