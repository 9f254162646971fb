package org.gemcade.online.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Request;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoomTest extends LobbyContract {
    private TestServer venue;
    private Client ann;
    private Client bob;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        venue = open(ServerOptions.in(folder));
        ann = venue.guest("Ann");
        bob = venue.guest("Bob");
    }

    @AfterEach
    void stop() {
        venue.close();
    }

    @Test
    void fourWhoWaitEnterOneRaceWithoutThoseWhoLeftOrDropped() {
        Client leaver = venue.guest("Leaver");
        Client dropper = venue.guest("Dropper");
        List.of(leaver, dropper, ann).forEach(player -> player.ask(new Request.JoinQueue(), Notice.InQueue.class));
        leaver.ask(new Request.LeaveQueue(), Notice.InLobby.class);
        dropper.connection.drop();
        ann.next(Notice.InQueue.class, queue -> queue.waiting() == 1);

        List<Client> four = List.of(ann, bob, venue.guest("Cy"), venue.guest("Di"));
        four.forEach(player -> player.send(new Request.JoinQueue()));

        for (Client player : four) {
            assertThat(player.next(Notice.RaceState.class).racers())
                    .extracting(Notice.Racer::name)
                    .containsExactlyInAnyOrder("Ann", "Bob", "Cy", "Di");
        }
    }

    @Test
    void fiftyJoinsAtOnceFillExactlyFourSeatsAndTheRefusedStayFree() {
        long room = TestServer.gather(ann);
        List<Client> crowd = Stream.generate(venue::connect).limit(50).toList();
        crowd.forEach(player -> player.send(new Request.Guest("Guest")));
        crowd.forEach(player -> player.next(Notice.RoomList.class));

        crowd.parallelStream().forEach(player -> player.send(new Request.JoinRoom(room)));

        List<Client> refused = crowd.stream()
                .filter(player -> player.next(Notice.class, notice -> !(notice instanceof Notice.RoomList))
                                instanceof Notice.Refused refusal
                        && refusal.problem() == Problem.ROOM_FULL)
                .toList();
        assertThat(refused).hasSize(47);
        assertThat(venue.resume(ann).next(Notice.InRoom.class).members()).hasSize(4);
        assertThat(refused.get(0).ask(new Request.JoinQueue(), Notice.InQueue.class))
                .isEqualTo(new Notice.InQueue(1));
    }

    @Test
    void theListFollowsARoomWhoseHostChangesUntilItIsEmpty() {
        Client watcher = venue.guest("Watcher");
        long room = TestServer.gather(ann, bob);
        watcher.next(Notice.RoomList.class, listing(new Notice.ListedRoom(room, "Room of Ann", "Ann", 2, false)));
        assertThat(watcher.refusalOf(new Request.CreateRoom("ROOM OF ANN"))).isEqualTo(Problem.NAME_TAKEN);

        ann.ask(new Request.LeaveRoom(), Notice.InLobby.class);
        assertThat(bob.next(Notice.InRoom.class).host()).isEqualTo(bob.self.player());
        watcher.next(Notice.RoomList.class, listing(new Notice.ListedRoom(room, "Room of Ann", "Bob", 1, false)));
        bob.connection.close();

        watcher.next(Notice.RoomList.class, listing());
        assertThat(watcher.refusalOf(new Request.JoinRoom(room))).isEqualTo(Problem.NO_SUCH_ROOM);
        watcher.ask(new Request.CreateRoom("Room of Ann"), Notice.InRoom.class);
    }

    @Test
    void onlyTheHostStartsAndOnlyWithTwoOrMoreWhoAreAllReady() {
        long room = TestServer.gather(ann);
        ann.send(new Request.SetReady(true));
        assertThat(ann.refusalOf(new Request.StartRace())).isEqualTo(Problem.NOT_READY);

        bob.send(new Request.JoinRoom(room));
        bob.send(new Request.SetReady(true));
        assertThat(bob.refusalOf(new Request.StartRace())).isEqualTo(Problem.NOT_NOW);
        bob.send(new Request.SetReady(false));
        bob.catchUp();
        assertThat(ann.refusalOf(new Request.StartRace())).isEqualTo(Problem.NOT_READY);

        bob.send(new Request.SetReady(true));
        bob.catchUp();
        assertThat(ann.ask(new Request.StartRace(), Notice.RaceState.class).racers())
                .hasSize(2);
    }

    @Test
    void aDroppedPlayersSeatWaitsTwentySecondsAndIsThenFree() {
        TestServer.gather(ann, bob);
        bob.connection.drop();
        ann.next(Notice.InRoom.class, RoomTest::someoneIsAway);
        venue.clock.advance(Duration.ofSeconds(19));
        Client back = venue.resume(bob);
        assertThat(back.next(Notice.InRoom.class).members()).hasSize(2).allMatch(Notice.Member::connected);

        back.connection.drop();
        ann.next(Notice.InRoom.class, RoomTest::someoneIsAway);
        venue.clock.advance(Duration.ofSeconds(20));

        assertThat(ann.next(Notice.InRoom.class).members()).hasSize(1);
        venue.resume(bob).next(Notice.InLobby.class);
    }

    @Test
    void chatStaysInItsRoomIsLimitedAndShowsANewcomerTheLastFiftyLines() {
        long room = TestServer.gather(ann);
        TestServer.gather(bob);
        for (int line = 1; line <= 55; line++) {
            ann.send(new Request.Say("<b>" + line));
            if (line % 5 == 0) {
                assertThat(ann.refusalOf(new Request.Say("one too many"))).isEqualTo(Problem.TOO_FAST);
                venue.clock.advance(Duration.ofSeconds(5));
            }
        }

        bob.ask(new Request.LeaveRoom(), Notice.InLobby.class);
        List<Notice.Chat> history =
                bob.ask(new Request.JoinRoom(room), Notice.ChatHistory.class).lines();

        assertThat(history)
                .extracting(Notice.Chat::text)
                .hasSize(50)
                .startsWith("<b>6")
                .endsWith("<b>55");
        assertThat(bob.heard).noneMatch(Notice.Chat.class::isInstance);
        bob.send(new Request.Say("hello"));
        assertThat(ann.next(Notice.Chat.class))
                .isEqualTo(new Notice.Chat(bob.self.player(), "Bob", "hello", venue.clock.millis()));
    }

    private static boolean someoneIsAway(Notice.InRoom room) {
        return !room.members().stream().allMatch(Notice.Member::connected);
    }

    private static Predicate<Notice.RoomList> listing(Notice.ListedRoom... rooms) {
        return list -> list.rooms().equals(List.of(rooms));
    }
}
