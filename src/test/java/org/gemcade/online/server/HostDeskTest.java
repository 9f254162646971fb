package org.gemcade.online.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Request;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostDeskTest {
    private static final String ANN = "ann@example.org";

    private TestServer venue;
    private Client host;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        venue = new TestServer(ServerOptions.in(folder).withMaxGuesses(2));
        host = venue.connect();
    }

    @AfterEach
    void stop() {
        venue.close();
    }

    @Test
    void theHostsApprovalHandsTheCodeToTheConnectionThatRegistered() {
        assertThat(venue.claim(host)).isEmpty();
        Client ann = venue.connect();
        ann.ask(new Request.Register("Ann", ANN, TestServer.PASSWORD), Notice.CodeSent.class);
        Notice.Applicant applicant = host.next(Notice.Applicant.class);
        Request approval = new Request.Approve(List.of(applicant.id()));
        assertThat(ann.refusalOf(approval)).isEqualTo(Problem.NOT_NOW);
        assertThat(ann.heard.toString()).doesNotContain(applicant.code());

        host.send(approval);
        ann.signIn(new Request.Confirm(ANN, ann.next(Notice.Approved.class).code(), TestServer.PASSWORD));

        assertThat(host.next(Notice.ApplicantGone.class).id()).isEqualTo(applicant.id());
    }

    @Test
    void aResetsCodeIsShownToTheHostButNeverSentToWhoeverAsked() throws IOException {
        venue.account("Ann");
        Client stranger = venue.connect();
        stranger.ask(new Request.ForgotPassword(ANN), Notice.CodeSent.class);
        Notice.Applicant reset = venue.claim(host).get(0);

        host.send(new Request.Approve(List.of(reset.id())));
        host.catchUp();
        stranger.catchUp();

        assertThat(reset.code()).isEqualTo(venue.lastCode());
        assertThat(stranger.heard).noneMatch(Notice.Approved.class::isInstance);
        venue.clock.advance(Duration.ofMinutes(15));
        assertThat(venue.claim(host)).isEmpty();
    }

    @Test
    void beingOnThisMachineMakesNobodyTheHostAndTheKeyCannotBeGuessedAtWill() {
        assertThat(Stream.of("", "0".repeat(24), "1".repeat(24))
                        .map(key -> host.refusalOf(new Request.ClaimServer(key))))
                .containsExactly(Problem.WRONG_CODE, Problem.WRONG_CODE, Problem.TOO_FAST);
    }
}
