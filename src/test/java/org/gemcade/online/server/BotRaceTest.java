package org.gemcade.online.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Request;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BotRaceTest extends LobbyContract {
    private static final Duration A_FEW_SECONDS = Duration.ofSeconds(5);

    private TestServer venue;
    private Client ann;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        venue = open(ServerOptions.in(folder));
        ann = venue.guest("Ann");
    }

    @AfterEach
    void stop() {
        venue.close();
    }

    private Client queue(Client client) {
        client.ask(new Request.JoinQueue(), Notice.InQueue.class);
        return client;
    }

    @Test
    void botsAreOfferedAfterAFewSecondsAndTheirRaceChangesNoScore() {
        assertThat(queue(ann).refusalOf(new Request.RaceBots())).isEqualTo(Problem.NOT_NOW);
        venue.clock.advance(A_FEW_SECONDS);
        ann.next(Notice.BotsOffered.class);
        assertThat(ann.ask(new Request.RaceBots(), Notice.RaceState.class).racers())
                .hasSize(4);

        venue.clock.advance(Duration.ofSeconds(33));

        assertThat(ann.next(Notice.RaceUpdate.class).steps())
                .extracting(Notice.Step::seat)
                .containsOnly(1, 2, 3);
        assertThat(ann.next(Notice.RaceResult.class).placings())
                .allMatch(placing -> placing.points() == 0)
                .last()
                .extracting(Notice.Placing::name)
                .isEqualTo("Ann");
        assertThat(ann.ask(new Request.ShowProfile(), Notice.Profile.class))
                .isEqualTo(new Notice.Profile("Ann", true, 1000, 0, List.of()));
        assertThat(ann.ask(new Request.Rematch(), Notice.RaceState.class).racers())
                .hasSize(4);
    }

    @Test
    void thoseWhoAcceptRaceTogetherAndWhoeverDoesNotGoesOnWaiting() {
        queue(ann);
        Client bob = queue(venue.guest("Bob"));
        Client cy = queue(venue.guest("Cy"));
        venue.clock.advance(A_FEW_SECONDS);
        ann.next(Notice.BotsOffered.class);
        ann.send(new Request.RaceBots());
        bob.next(Notice.BotsOffered.class, offer -> offer.accepted() == 1);
        bob.send(new Request.RaceBots());
        cy.next(Notice.BotsOffered.class, offer -> offer.accepted() == 2);

        venue.clock.advance(A_FEW_SECONDS);

        assertThat(ann.next(Notice.RaceState.class).racers())
                .extracting(Notice.Racer::name)
                .containsExactly("Ann", "Bob", "Tabby (bot)", "Hopper (bot)");
        assertThat(cy.next(Notice.InQueue.class).waiting()).isEqualTo(1);
    }

    @Test
    void onlyTheHostAddsAndRemovesBotsAndOneMakesWayForAFriend() {
        Client bob = venue.guest("Bob");
        TestServer.gather(ann, bob);
        assertThat(bob.refusalOf(new Request.AddBot())).isEqualTo(Problem.NOT_NOW);
        ann.send(new Request.AddBot());
        ann.send(new Request.AddBot());
        Notice.RoomDetails full =
                ann.next(Notice.RoomDetails.class, details -> details.bots().size() == 2);
        assertThat(ann.refusalOf(new Request.AddBot())).isEqualTo(Problem.ROOM_FULL);

        assertThat(venue.guest("Cy")
                        .ask(new Request.AcceptInvitation(full.code(), false), Notice.InRoom.class)
                        .members())
                .extracting(Notice.Member::name)
                .containsExactly("Ann", "Bob", "Hopper (bot)", "Cy");
        ann.catchUp();
        assertThat(ann.ask(new Request.RemovePlayer(full.bots().get(1)), Notice.RoomDetails.class))
                .isEqualTo(new Notice.RoomDetails(full.code(), List.of(), 0));
    }

    @Test
    void botsKeepNoRoomOpen() {
        TestServer.gather(ann);
        ann.send(new Request.AddBot());
        ann.ask(new Request.Rematch(), Notice.RaceState.class);

        assertThat(ann.ask(new Request.LeaveRoom(), Notice.RoomList.class).rooms())
                .isEmpty();
    }
}
