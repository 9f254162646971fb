package org.gemcade.online.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.gemcade.engine.Direction;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Request;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Private rooms, watchers, removal and rematches. */
class InvitationTest extends LobbyContract {
    private static final Duration WHOLE_RACE = Duration.ofSeconds(33);

    private TestServer venue;
    private Client ann;
    private Client bob;
    private String code;

    @BeforeEach
    void invite(@TempDir Path folder) throws IOException {
        venue = open(ServerOptions.in(folder).withMaxGuesses(2));
        ann = venue.guest("Ann");
        code = ann.ask(new Request.CreatePrivateRoom(), Notice.RoomDetails.class)
                .code();
        bob = enter("Bob", false);
    }

    @AfterEach
    void stop() {
        venue.close();
    }

    private Client enter(String name, boolean watch) {
        Client client = venue.guest(name);
        client.ask(new Request.AcceptInvitation(code, watch), Notice.InRoom.class);
        return client;
    }

    private void race() {
        ann.send(new Request.Rematch());
        bob.ask(new Request.Rematch(), Notice.RaceState.class);
    }

    @Test
    void onlyTheLinkLeadsToAPrivateRoomAndItHoldsNoToken() {
        long room = ann.next(Notice.InRoom.class).room();
        Notice.Invitation invitation = ann.ask(new Request.ShowInvitation(), Notice.Invitation.class);
        Client cy = venue.guest("Cy");

        assertThat(invitation.link())
                .isEqualTo("http://127.0.0.1:" + venue.server.port() + "/#join=" + code)
                .doesNotContain(ann.self.token());
        assertThat(invitation.qr())
                .allMatch(row -> row.length() == invitation.qr().size())
                .first()
                .asString()
                .matches("1{7}0[01]+01{7}");
        assertThat(cy.next(Notice.RoomList.class).rooms()).isEmpty();
        assertThat(cy.refusalOf(new Request.JoinRoom(room))).isEqualTo(Problem.NO_SUCH_ROOM);
        assertThat(cy.refusalOf(new Request.WatchRoom(room))).isEqualTo(Problem.NO_SUCH_ROOM);
        assertThat(cy.refusalOf(new Request.Resume(code))).isEqualTo(Problem.WRONG_TOKEN);
        assertThat(Stream.of("a", "", "c").map(guess -> cy.refusalOf(new Request.AcceptInvitation(guess, false))))
                .containsExactly(Problem.NO_SUCH_ROOM, Problem.NO_SUCH_ROOM, Problem.TOO_FAST);
    }

    @Test
    void whoeverComesDuringARaceWatchesItCannotMoveAndMaySitDownAfterwards() {
        race();
        Client cy = enter("Cy", false);
        assertThat(cy.next(Notice.RaceState.class).seat()).isEqualTo(-1);
        assertThat(cy.refusalOf(new Request.TakeSeat())).isEqualTo(Problem.RACE_RUNNING);
        venue.clock.advance(Duration.ofSeconds(4));
        cy.send(new Request.Move(1, Direction.LEFT));
        cy.catchUp();
        bob.send(new Request.Move(1, Direction.UP));

        assertThat(cy.next(Notice.RaceUpdate.class).steps())
                .containsExactly(new Notice.Step(1, 1, Direction.UP, 2, 1, 1));
        venue.clock.advance(WHOLE_RACE);
        assertThat(cy.next(Notice.RaceResult.class).placings()).hasSize(2);
        assertThat(cy.refusalOf(new Request.Rematch())).isEqualTo(Problem.NOT_NOW);
        assertThat(cy.ask(new Request.TakeSeat(), Notice.InRoom.class).members())
                .hasSize(3);
    }

    @Test
    void aFullRoomIsWatchedUntilItsLastPlayerLeaves() {
        List<Client> players = List.of(ann, bob, enter("Cy", false), enter("Di", false));
        Client ed = enter("Ed", false);
        ann.next(Notice.RoomDetails.class, details -> details.watchers() == 1);
        assertThat(ed.refusalOf(new Request.TakeSeat())).isEqualTo(Problem.ROOM_FULL);
        ed.send(new Request.Say("Go!"));
        assertThat(ann.next(Notice.Chat.class).name()).isEqualTo("Ed");

        players.forEach(player -> player.send(new Request.LeaveRoom()));

        assertThat(ed.next(Notice.SentOut.class).message()).contains("has closed");
        assertThat(ed.refusalOf(new Request.AcceptInvitation(code, true))).isEqualTo(Problem.NO_SUCH_ROOM);
    }

    @Test
    void aRemovedPlayerStaysOutAndTheOldLinkEnds() {
        assertThat(bob.refusalOf(new Request.RemovePlayer(ann.self.player()))).isEqualTo(Problem.NOT_NOW);
        ann.catchUp();

        String next = ann.ask(new Request.RemovePlayer(bob.self.player()), Notice.RoomDetails.class)
                .code();

        assertThat(bob.next(Notice.SentOut.class).message()).contains("removed you");
        assertThat(bob.refusalOf(new Request.AcceptInvitation(next, true))).isEqualTo(Problem.NOT_NOW);
        assertThat(venue.guest("Rob").refusalOf(new Request.AcceptInvitation(code, false)))
                .isEqualTo(Problem.NO_SUCH_ROOM);
    }

    @Test
    void aGuestRemovedFromAListedRoomCannotComeStraightBackUnderANewName() {
        Client cy = venue.guest("Cy");
        Client di = venue.guest("Di");
        long room = TestServer.gather(cy, di);
        cy.send(new Request.RemovePlayer(di.self.player()));
        di.next(Notice.SentOut.class);
        Client renamed = venue.guest("Dido");

        assertThat(renamed.refusalOf(new Request.JoinRoom(room))).isEqualTo(Problem.NOT_NOW);
        venue.clock.advance(Duration.ofMinutes(2));
        assertThat(renamed.ask(new Request.WatchRoom(room), Notice.InRoom.class).members())
                .hasSize(1);
        assertThat(di.refusalOf(new Request.JoinRoom(room))).isEqualTo(Problem.NOT_NOW);
    }

    @Test
    void aWatcherCanBeRemovedDuringARaceButNoRival() {
        Client cy = enter("Cy", true);
        race();

        assertThat(ann.refusalOf(new Request.RemovePlayer(bob.self.player()))).isEqualTo(Problem.RACE_RUNNING);
        ann.send(new Request.RemovePlayer(cy.self.player()));
        assertThat(cy.next(Notice.SentOut.class).message()).contains("removed you");
    }

    @Test
    void aRematchStartsOnceTheHostHasAskedAndTheOthersAreReadyOrGone() {
        ann.send(new Request.SetReady(true));
        ann.catchUp();
        bob.send(new Request.Rematch());
        bob.catchUp();
        assertThat(bob.heard).noneMatch(Notice.RaceState.class::isInstance);
        ann.ask(new Request.Rematch(), Notice.RaceState.class);
        venue.clock.advance(WHOLE_RACE);
        ann.next(Notice.RaceResult.class);

        Client cy = enter("Cy", false);
        ann.send(new Request.Rematch());
        ann.catchUp();
        bob.send(new Request.SetReady(true));
        bob.catchUp();
        cy.send(new Request.LeaveRoom());

        assertThat(ann.next(Notice.RaceState.class).racers()).hasSize(2);
    }
}
