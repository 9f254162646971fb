package org.gemcade.online.server;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gemcade.online.client.ServerAddress;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Request;

/** A server on loopback for one test, with a clock that the test moves. */
final class TestServer implements AutoCloseable {
    static final String PASSWORD = "correct horse";

    final ManualClock clock = new ManualClock();
    final MazeServer server;

    private final List<MazeServer> nodes = new ArrayList<>();
    private final List<Client> clients = new ArrayList<>();

    TestServer(Path folder) throws IOException {
        this(ServerOptions.in(folder));
    }

    TestServer(ServerOptions options) throws IOException {
        this(options, 1);
    }

    /** Starts several nodes, to which players connect in turn. */
    TestServer(ServerOptions options, int count) throws IOException {
        for (int node = 0; node < count; node++) {
            nodes.add(MazeServer.start(options.withPort(0).withClock(clock)));
        }
        server = nodes.get(0);
    }

    ServerAddress address() {
        return new ServerAddress(false, "127.0.0.1", server.port());
    }

    Client connect() {
        Client client = new Client(
                Client.HTTP,
                new ServerAddress(
                        false,
                        "127.0.0.1",
                        nodes.get(clients.size() % nodes.size()).port()));
        clients.add(client);
        return client;
    }

    Client guest(String name) {
        return connect().signIn(new Request.Guest(name));
    }

    Client resume(Client earlier) {
        return connect().signIn(new Request.Resume(earlier.self.token()));
    }

    /** Registers and confirms an account, whose address is its name at example.org. */
    Client account(String name) throws IOException {
        Client client = connect();
        String email = name + "@example.org";
        client.ask(new Request.Register(name, email, PASSWORD), Notice.CodeSent.class);
        return client.signIn(new Request.Confirm(email, lastCode(), PASSWORD));
    }

    /** Seats players in a new room, the first as host, and returns its number. */
    static long gather(Client host, Client... others) {
        long room = host.ask(new Request.CreateRoom("Room of " + host.self.name()), Notice.InRoom.class)
                .room();
        for (Client other : others) {
            other.ask(new Request.JoinRoom(room), Notice.InRoom.class);
        }
        return room;
    }

    /** Seats players in a new room and starts the countdown. */
    static Notice.RaceState startRace(Client host, Client... others) {
        gather(host, others);
        for (Client other : others) {
            other.send(new Request.SetReady(true));
            other.catchUp();
        }
        host.send(new Request.SetReady(true));
        return host.ask(new Request.StartRace(), Notice.RaceState.class);
    }

    /** Makes a connection the host's, and returns who waits for a code. */
    List<Notice.Applicant> claim(Client host) {
        return host.ask(new Request.ClaimServer(server.hostKey().orElseThrow()), Notice.Applicants.class)
                .waiting();
    }

    String lastMail() throws IOException {
        return lastMailIn(server.outbox().orElseThrow());
    }

    static String lastMailIn(Path outbox) throws IOException {
        try (Stream<Path> mails = Files.list(outbox)) {
            return Files.readString(mails.max(Comparator.naturalOrder()).orElseThrow());
        }
    }

    String lastCode() throws IOException {
        return codeIn(lastMail());
    }

    static String codeIn(String mail) {
        return Pattern.compile("\\b\\d{8}\\b")
                .matcher(mail)
                .results()
                .findFirst()
                .orElseThrow()
                .group();
    }

    HttpResponse<String> http(String method, String path, String... headers) throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.port() + path))
                .method(method, HttpRequest.BodyPublishers.noBody());
        return Client.HTTP.send(
                (headers.length == 0 ? request : request.headers(headers)).build(),
                HttpResponse.BodyHandlers.ofString());
    }

    @Override
    public void close() {
        clients.forEach(client -> client.connection.drop());
        nodes.forEach(MazeServer::close);
    }
}
