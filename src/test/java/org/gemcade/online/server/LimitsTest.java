package org.gemcade.online.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.gemcade.engine.Direction;
import org.gemcade.online.client.Closure;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.protocol.Request;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LimitsTest {
    @TempDir
    Path folder;

    @Test
    void aMalformedOversizedBinaryOrEndlessMessageCostsOnlyItsSender() throws IOException {
        try (TestServer venue = new TestServer(folder);
                RawSocket clumsy = new RawSocket(venue);
                RawSocket binary = new RawSocket(venue);
                RawSocket flooder = new RawSocket(venue)) {
            Client ann = venue.guest("Ann");
            long room = TestServer.gather(ann);
            clumsy.send(RawSocket.TEXT, "[".repeat(4000));
            assertThat(clumsy.next(Notice.Refused.class).problem()).isEqualTo(Problem.MALFORMED);
            clumsy.send(new Request.Guest("Clumsy"));
            clumsy.send(new Request.JoinRoom(room));
            assertThat(clumsy.next(Notice.InRoom.class).members()).hasSize(2);

            clumsy.send(new Request.Say("x".repeat(Protocol.MAX_REQUEST_BYTES)));
            binary.send(RawSocket.BINARY, "{}");
            flooder.send(RawSocket.PING, "hello");
            assertThat(flooder.nextFrame(RawSocket.PONG)).asString().isEqualTo("hello");
            for (int i = 0; i < 100; i++) {
                flooder.send(new Request.Move(i, Direction.UP));
                flooder.send(RawSocket.PING, "");
            }

            assertThat(clumsy.closeCode()).isEqualTo(1009);
            assertThat(binary.closeCode()).isEqualTo(1003);
            assertThat(flooder.closeCode()).isEqualTo(1008);
            assertThat(ann.ask(new Request.Say("still here"), Notice.Chat.class).text())
                    .isEqualTo("still here");
        }
    }

    @Test
    void textThatIsNoUtf8EndsTheConnection() throws IOException {
        try (TestServer venue = new TestServer(folder);
                RawSocket garbled = new RawSocket(venue)) {
            garbled.send(RawSocket.TEXT, new byte[] {(byte) 0xC3, '('});

            assertThat(garbled.closeCode()).isEqualTo(1007);
        }
    }

    @Test
    void aClientThatStopsReadingIsDroppedWhileItsRoomGoesOn() throws IOException {
        try (TestServer venue = new TestServer(ServerOptions.in(folder).withSilence(Duration.ofHours(1)));
                RawSocket deaf = new RawSocket(venue)) {
            Client ann = venue.guest("Ann");
            deaf.send(new Request.Guest("Deaf"));
            deaf.send(new Request.JoinRoom(TestServer.gather(ann)));
            ann.next(Notice.InRoom.class);

            for (int round = 0; round < 200 && !heardOfADrop(ann); round++) {
                for (int i = 0; i < 100; i++) {
                    ann.send(new Request.SetReady(i % 2 == 0));
                }
                ann.catchUp();
                venue.clock.advance(Duration.ofSeconds(5));
            }

            assertThat(heardOfADrop(ann)).isTrue();
        }
    }

    @Test
    void aSilentClientIsDroppedButOneThatAnswersPingsMayIdle() throws IOException {
        try (TestServer venue = new TestServer(ServerOptions.in(folder).withSilence(Duration.ofSeconds(3)))) {
            Client ann = venue.guest("Ann");
            long room = TestServer.gather(ann);
            try (RawSocket silent = new RawSocket(venue)) {
                silent.send(new Request.Guest("Silent"));
                silent.send(new Request.JoinRoom(room));
                ann.next(Notice.InRoom.class);

                assertThat(ann.next(Notice.InRoom.class).members())
                        .extracting(Notice.Member::connected)
                        .containsExactly(true, false);
            }
        }
    }

    @Test
    void aFullServerSaysSoUntilSomeoneLeaves() throws IOException {
        try (TestServer venue = new TestServer(ServerOptions.in(folder).withMaxConnections(2))) {
            Client ann = venue.guest("Ann");
            Client bob = venue.guest("Bob");
            TestServer.gather(ann, bob);

            assertThat(venue.connect().next(Closure.class))
                    .isEqualTo(new Closure(Closure.Cause.DISMISSED, "The server is full."));
            ann.connection.close();
            bob.next(Notice.InRoom.class);
            assertThat(venue.guest("Cy").self.name()).isEqualTo("Cy");
        }
    }

    private static boolean heardOfADrop(Client client) {
        return client.heard.stream()
                .anyMatch(notice -> notice instanceof Notice.InRoom room
                        && !room.members().stream().allMatch(Notice.Member::connected));
    }
}
