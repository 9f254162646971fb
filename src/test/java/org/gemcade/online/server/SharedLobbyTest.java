package org.gemcade.online.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.gemcade.online.client.Closure;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Request;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

/** The lobby's tests once more, with the players spread over two nodes. */
@EnabledIf("org.gemcade.online.server.TestValkey#isWanted")
class SharedLobbyTest {
    private TestValkey valkey;

    @BeforeEach
    void start() throws IOException {
        valkey = new TestValkey();
    }

    @AfterEach
    void stop() {
        valkey.close();
    }

    private TestServer twoNodes(ServerOptions options) throws IOException {
        return new TestServer(options.withValkey(valkey.url()), 2);
    }

    @Nested
    class Rooms extends RoomTest {
        @Override
        TestServer open(ServerOptions options) throws IOException {
            return twoNodes(options);
        }
    }

    @Nested
    class Invitations extends InvitationTest {
        @Override
        TestServer open(ServerOptions options) throws IOException {
            return twoNodes(options);
        }
    }

    @Nested
    class Bots extends BotRaceTest {
        @Override
        TestServer open(ServerOptions options) throws IOException {
            return twoNodes(options);
        }
    }

    @Nested
    class Races extends OnlineRaceTest {
        @Override
        TestServer open(ServerOptions options) throws IOException {
            return twoNodes(options);
        }
    }

    @Test
    void wrongPasswordsCountTogether(@TempDir Path folder) throws IOException {
        try (TestServer venue = twoNodes(ServerOptions.in(folder).withMaxGuesses(4))) {
            Request guess = new Request.LogIn("ann@example.org", "a wrong guess");
            assertThat(Stream.generate(() -> venue.connect().refusalOf(guess)).limit(6))
                    .containsExactly(
                            Problem.WRONG_PASSWORD,
                            Problem.WRONG_PASSWORD,
                            Problem.WRONG_PASSWORD,
                            Problem.WRONG_PASSWORD,
                            Problem.TOO_FAST,
                            Problem.TOO_FAST);
            venue.clock.advance(Duration.ofSeconds(15));
            assertThat(venue.connect().refusalOf(guess)).isEqualTo(Problem.WRONG_PASSWORD);
        }
    }

    @Test
    void aPlayerHasOneConnectionAmongAllNodes(@TempDir Path folder) throws IOException {
        try (TestServer venue = twoNodes(ServerOptions.in(folder))) {
            Client first = venue.guest("Ann");
            first.next(Notice.InLobby.class);
            Client second = venue.resume(first);
            assertThat(first.next(Closure.class).cause()).isEqualTo(Closure.Cause.REPLACED);
            assertThat(second.signIn(new Request.Resume(first.self.token()))
                            .ask(new Request.JoinQueue(), Notice.InQueue.class)
                            .waiting())
                    .isEqualTo(1);
        }
    }
}
