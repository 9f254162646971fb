package org.gemcade.online.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Request;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Many people behind one address. The server's clock stands, so no allowance refills. */
class SharedAddressTest {
    private static final String SCHOOL = "X-Forwarded-For: 192.0.2.7";
    private static final int PUPILS = 100;

    @TempDir
    Path folder;

    private final List<RawSocket> sockets = new ArrayList<>();
    private TestServer venue;

    private void start(UnaryOperator<ServerOptions> change) throws IOException {
        venue = new TestServer(change.apply(ServerOptions.in(folder).withSilence(Duration.ofHours(1))));
    }

    private RawSocket connect(String... headers) throws IOException {
        RawSocket socket = new RawSocket(venue, headers);
        sockets.add(socket);
        return socket;
    }

    @AfterEach
    void stop() throws IOException {
        for (RawSocket socket : sockets) {
            socket.close();
        }
        venue.close();
    }

    @Test
    void aClassOfAHundredRegistersAndLogsInAtOnceAndStillHasOnlyThirtyGuesses() throws IOException {
        start(options -> options.withTrustedProxies(List.of("127.0.0.1")));
        for (int pupil = 0; pupil < PUPILS; pupil++) {
            connect(SCHOOL).send(new Request.Register("Pupil " + pupil, pupil + "@example.org", TestServer.PASSWORD));
        }
        for (RawSocket pupil : sockets) {
            pupil.next(Notice.CodeSent.class);
        }
        Client teacher = venue.connect();
        teacher.send(new Request.Approve(
                venue.claim(teacher).stream().map(Notice.Applicant::id).toList()));
        for (RawSocket pupil : sockets) {
            Notice.Approved approved = pupil.next(Notice.Approved.class);
            pupil.send(new Request.Confirm(approved.email(), approved.code(), TestServer.PASSWORD));
            pupil.send(new Request.LogIn(approved.email(), TestServer.PASSWORD));
        }
        for (RawSocket pupil : sockets) {
            assertThat(pupil.next(Notice.SignedIn.class).player())
                    .isEqualTo(pupil.next(Notice.SignedIn.class).player());
        }

        RawSocket guesser = connect(SCHOOL);
        for (int guess = 0; guess < 15; guess++) {
            String email = guess + "@example.org";
            assertThat(guesser.refusalOf(new Request.LogIn(email, "guess"))).isEqualTo(Problem.WRONG_PASSWORD);
            assertThat(guesser.refusalOf(new Request.Confirm(email, "00000000", "guess")))
                    .isEqualTo(Problem.WRONG_CODE);
        }
        assertThat(guesser.refusalOf(new Request.LogIn("99@example.org", TestServer.PASSWORD)))
                .isEqualTo(Problem.TOO_FAST);
    }

    @Test
    void onlyTheHopsThatTrustedProxiesWroteCount() throws IOException {
        start(options -> options.withTrustedProxies(List.of("127.0.0.1", "198.51.100.0/24"))
                .withMaxPerAddress(1));
        connect(SCHOOL).next(Notice.Hello.class);
        connect("X-Forwarded-For: 192.0.2.7, 192.0.2.8").next(Notice.Hello.class);
        connect("X-Forwarded-For: 2001:db8::1").next(Notice.Hello.class);
        connect("X-Forwarded-For: 192.0.2.9, nonsense").next(Notice.Hello.class);

        assertThat(connect("X-Forwarded-For: 192.0.2.9, 192.0.2.7, 198.51.100.1")
                        .closeCode())
                .isEqualTo(1013);
        assertThat(connect("X-Forwarded-For: 192.0.2.9", SCHOOL).closeCode()).isEqualTo(1013);
        assertThat(connect("X-Forwarded-For: 2001:db8::2").closeCode()).isEqualTo(1013);
        assertThat(connect().closeCode()).isEqualTo(1013);
    }

    @Test
    void aProxyThatIsNotTrustedIsOneAddressAndNotThisMachine() throws IOException {
        start(options -> options.withMaxPerAddress(1));
        connect(SCHOOL).next(Notice.Hello.class);
        connect().next(Notice.Hello.class);
        connect().next(Notice.Hello.class);

        assertThat(connect("X-Forwarded-For: 192.0.2.8").closeCode()).isEqualTo(1013);
    }

    @Test
    void onlyTheServersOwnPagesAndListedOnesConnect() throws IOException {
        start(options -> options.withAllowedOrigins(List.of("HTTPS://games.example.org:443/"))
                .withPublicUrl("https://maze.example.org"));
        String own = "http://localhost:" + venue.server.port();

        for (String page : List.of(own, "https://games.example.org", "https://maze.example.org")) {
            assertThat(connect("Origin: " + page).status).as(page).isEqualTo(101);
        }
        for (String page : List.of(
                "http://localhost",
                own + "0",
                "null",
                "http://games.example.org",
                "https://games.example.org.example.net")) {
            assertThat(connect("Origin: " + page).status).as(page).isEqualTo(403);
        }
        assertThat(connect().invite()).startsWith("https://maze.example.org/#join=");
    }
}
