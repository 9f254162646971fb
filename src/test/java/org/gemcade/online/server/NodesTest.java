package org.gemcade.online.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.app.Main;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.protocol.Request;
import org.gemcade.online.server.store.TestPostgres;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two nodes as processes, on PostgreSQL and Valkey, and what happens when one of those goes. */
@EnabledIf("org.gemcade.online.server.store.TestPostgres#isWanted")
class NodesTest {
    private static final Duration WHOLE_RACE = Duration.ofSeconds(34);

    private final List<ChildServer> nodes = new ArrayList<>();
    private final List<Client> clients = new ArrayList<>();
    private TestValkey valkey;
    private String database;

    @TempDir
    Path folder;

    @BeforeEach
    void start() throws IOException, SQLException {
        valkey = new TestValkey();
        database = TestPostgres.newDatabase();
    }

    @AfterEach
    void stop() {
        clients.forEach(client -> client.connection.drop());
        nodes.forEach(ChildServer::close);
        valkey.close();
    }

    private ChildServer node() throws IOException {
        nodes.add(ChildServer.startNode(ChildServer.Kind.MANUAL_CLOCK, folder, database, valkey.url()));
        return nodes.get(nodes.size() - 1);
    }

    private Client on(ChildServer node, Request signIn) {
        clients.add(new Client(Client.HTTP, node.address()));
        return clients.get(clients.size() - 1).signIn(signIn);
    }

    private Client resume(ChildServer node, Client earlier) {
        return on(node, new Request.Resume(earlier.self.token()));
    }

    /** Starts a race on the first node, with two racers there and two on the second. */
    private List<Client> race(ChildServer host, ChildServer edge) {
        List<Client> four = Stream.of(host, host, edge, edge)
                .map(node -> on(node, new Request.Guest("Racer " + clients.size())))
                .toList();
        TestServer.startRace(four.get(0), four.get(1), four.get(2), four.get(3));
        four.subList(1, 4).forEach(racer -> racer.next(Notice.RaceState.class));
        return four;
    }

    private static void hearsOfNoResult(Client racer) {
        assertThat(racer.next(Notice.Refused.class).request()).isEqualTo("RaceResult");
    }

    private static List<Integer> racesOf(List<Client> racers) {
        return racers.stream()
                .map(racer -> racer.ask(new Request.ShowProfile(), Notice.Profile.class)
                        .races()
                        .size())
                .toList();
    }

    private static int health(ChildServer node) throws IOException, InterruptedException {
        URI uri = URI.create("http://127.0.0.1:" + node.address().port() + "/health");
        return Client.HTTP
                .send(HttpRequest.newBuilder(uri).build(), HttpResponse.BodyHandlers.discarding())
                .statusCode();
    }

    private static void awaitHealth(ChildServer node, int status) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + Client.PATIENCE.toNanos();
        while (health(node) != status) {
            assertThat(deadline - System.nanoTime()).isPositive();
        }
    }

    @Test
    void whenTheRacesNodeIsKilledAllAreToldAndFreeToPlayOnTheOther() throws IOException {
        ChildServer host = node();
        ChildServer edge = node();
        List<Client> four = race(host, edge);
        Client onlooker = on(edge, new Request.Guest("Onlooker"));
        onlooker.next(Notice.RoomList.class, list -> list.rooms().stream().anyMatch(Notice.ListedRoom::racing));

        host.close();

        List<Client> back = List.of(resume(edge, four.get(0)), resume(edge, four.get(1)), four.get(2), four.get(3));
        back.forEach(NodesTest::hearsOfNoResult);
        onlooker.next(Notice.RoomList.class, list -> list.rooms().isEmpty());
        assertThat(racesOf(back)).containsOnly(0);
        assertThat(TestServer.startRace(back.get(0), back.get(1), back.get(2), back.get(3))
                        .racers())
                .hasSize(4);
    }

    @Test
    void whenTheOtherNodeIsKilledItsRacersResumeAndAllAreScoredOnce() throws IOException {
        ChildServer host = node();
        ChildServer edge = node();
        List<Client> four = race(host, edge);

        edge.close();

        Client returner = resume(host, four.get(2));
        assertThat(returner.next(Notice.RaceState.class).seat()).isEqualTo(2);
        four.get(0).next(Notice.InRoom.class, room -> !room.members().get(3).connected());
        host.advance(WHOLE_RACE);
        assertThat(returner.next(Notice.RaceResult.class).placings()).hasSize(4);
        returner.catchUp();
        host.advance(Duration.ofSeconds(21));
        returner.next(Notice.InRoom.class, room -> room.members().size() == 3);
        assertThat(racesOf(List.of(four.get(0), four.get(1), returner, resume(host, four.get(3)))))
                .containsOnly(1);
    }

    /** The kill comes as the result is being stored, or else once it has been told. */
    @ParameterizedTest
    @CsvSource({"0, false", "0, true", "1, false", "1, true"})
    void aKillAtTheResultScoresEveryoneOnceOrNobody(int killed, boolean afterTelling) throws IOException {
        List<Client> four = race(node(), node());
        nodes.get(0).advance(WHOLE_RACE);
        if (afterTelling) {
            four.get(0).next(Notice.RaceResult.class);
        }
        nodes.get(killed).close();
        if (killed == 1 && !afterTelling) {
            four.get(0).next(Notice.RaceResult.class);
        }

        List<Client> back =
                four.stream().map(racer -> resume(nodes.get(1 - killed), racer)).toList();
        back.forEach(racer -> racer.send(new Request.ShowProfile()));
        Set<Integer> counts = back.stream()
                .map(racer ->
                        racer.nextDespiteRefusals(Notice.Profile.class).races().size())
                .collect(Collectors.toSet());
        assertThat(counts).isIn(Set.of(1), killed == 0 && !afterTelling ? Set.of(0) : Set.of(1));
    }

    @Test
    void withoutValkeyARaceOnOneNodeGoesOnTheOtherIsCalledOffAndAllRecovers() throws Exception {
        ChildServer first = node();
        ChildServer second = node();
        List<Client> together = race(first, first);
        List<Client> spread = race(first, second);

        valkey.kill();

        spread.forEach(NodesTest::hearsOfNoResult);
        awaitHealth(second, 503);
        first.advance(WHOLE_RACE);
        together.get(0).next(Notice.RaceResult.class);
        assertThat(racesOf(together)).containsOnly(1);
        assertThat(racesOf(spread)).containsOnly(0);

        valkey.start();
        Client returner = spread.get(2);
        long room = returner.next(Notice.RoomList.class, list -> list.rooms().size() == 2).rooms().stream()
                .filter(listed -> listed.players() == 2)
                .findFirst()
                .orElseThrow()
                .room();
        assertThat(returner.ask(new Request.JoinRoom(room), Notice.InRoom.class).members())
                .hasSize(3);
        assertThat(List.of(health(first), health(second))).containsOnly(200);
    }

    @Test
    void aRelayedPlayerStaysSignedInThroughAnOutageThatKeepsTheKeys() throws IOException {
        ChildServer first = node();
        List<Client> spread = race(first, node());
        Client relayed = spread.get(2);

        valkey.cutConnections();

        spread.forEach(NodesTest::hearsOfNoResult);
        Client founder = on(first, new Request.Guest("Founder"));
        founder.ask(new Request.CreateRoom("Later"), Notice.InRoom.class);
        long room = relayed.next(Notice.RoomList.class, list -> list.rooms().size() == 2).rooms().stream()
                .filter(listed -> listed.players() == 1)
                .findFirst()
                .orElseThrow()
                .room();
        assertThat(relayed.ask(new Request.JoinRoom(room), Notice.InRoom.class).members())
                .hasSize(2);
    }

    @Test
    void onSigtermANodeTakesNothingNewAndExitsOnceItsRaceHasItsResult() throws Exception {
        ChildServer stopping = ChildServer.start(
                Main.class, folder, "server", "--port", "0", "--db", database, "--valkey", valkey.url());
        nodes.add(stopping);
        List<Client> four = race(stopping, node());
        Client idler = on(stopping, new Request.Guest("Idler"));

        var exit = stopping.terminate();

        awaitHealth(stopping, 503);
        assertThatThrownBy(() -> Client.HTTP
                        .newWebSocketBuilder()
                        .buildAsync(
                                URI.create(
                                        "ws://127.0.0.1:" + stopping.address().port() + Protocol.PATH),
                                new WebSocket.Listener() {})
                        .join())
                .cause()
                .isInstanceOfSatisfying(
                        WebSocketHandshakeException.class,
                        refusal ->
                                assertThat(refusal.getResponse().statusCode()).isEqualTo(503));
        idler.catchUp();
        assertThat(idler.refusalOf(new Request.CreatePrivateRoom())).isEqualTo(Problem.UNAVAILABLE);
        exit.get(1, TimeUnit.MINUTES);
        four.forEach(racer ->
                assertThat(racer.next(Notice.RaceResult.class).placings()).hasSize(4));
        assertThat(four.get(2).next(Notice.SentOut.class).message()).contains("out of reach");
    }
}
