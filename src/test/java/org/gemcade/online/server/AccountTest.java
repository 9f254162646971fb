package org.gemcade.online.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.gemcade.online.client.Closure;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Request;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AccountTest {
    private static final String ANN = "ann@example.org";
    private static final String PASSWORD = TestServer.PASSWORD;

    @TempDir
    Path folder;

    private TestServer venue;
    private Client handler;

    @BeforeEach
    void start() throws IOException {
        venue = new TestServer(folder);
        handler = venue.connect();
    }

    @AfterEach
    void stop() {
        venue.close();
    }

    @Test
    void anAccountExistsOnlyOnceItsCodeIsEnteredAndTheCodeWorksOnce() throws IOException {
        assertThat(handler.next(Notice.Hello.class).mailInOutbox()).isTrue();
        handler.ask(new Request.Register(" Ann ", "Ann@Example.org ", PASSWORD), Notice.CodeSent.class);
        String code = venue.lastCode();
        assertThat(handler.refusalOf(new Request.LogIn(ANN, PASSWORD))).isEqualTo(Problem.WRONG_PASSWORD);

        Notice.SignedIn ann = handler.signIn(new Request.Confirm(ANN, " " + code + "\n", PASSWORD)).self;

        assertThat(ann).isEqualTo(new Notice.SignedIn(ann.player(), "Ann", false, 1000, ann.token()));
        assertThat(handler.refusalOf(new Request.Confirm(ANN, code, PASSWORD))).isEqualTo(Problem.WRONG_CODE);
        assertThat(handler.signIn(new Request.LogIn(ANN, PASSWORD)).self.player())
                .isEqualTo(ann.player());
        assertThat(storedBytes()).contains("$argon2id$v=19$m=19456,t=2,p=1$").doesNotContain(PASSWORD, ann.token());
    }

    @Test
    void aStrangerWhoRegistersTheSameAddressCannotSlipInTheirPassword() throws IOException {
        handler.ask(new Request.Register("Ann", ANN, PASSWORD), Notice.CodeSent.class);
        venue.connect().ask(new Request.Register("Ann", ANN, "the stranger's"), Notice.CodeSent.class);

        assertThat(handler.refusalOf(new Request.Confirm(ANN, venue.lastCode(), PASSWORD)))
                .isEqualTo(Problem.WRONG_PASSWORD);
    }

    @Test
    void onlyTheMailTellsWhetherAnAddressHasAnAccountAndNobodyElseTakesItsName() throws IOException {
        venue.account("Ann");

        handler.ask(new Request.Register("Other", ANN, PASSWORD), Notice.CodeSent.class);
        assertThat(venue.lastMail()).contains("You already have");
        handler.ask(new Request.ForgotPassword("nobody@example.org"), Notice.CodeSent.class);
        assertThat(venue.lastMail()).contains("No Gemcade account");
        assertThat(handler.refusalOf(new Request.Register("A N N", "b@example.org", PASSWORD)))
                .isEqualTo(Problem.NAME_TAKEN);
        assertThat(handler.refusalOf(new Request.Guest("ann"))).isEqualTo(Problem.NAME_TAKEN);
    }

    @Test
    void loggingOutOrChangingThePasswordEndsTokens() throws IOException {
        Client ann = venue.account("Ann");
        handler.signIn(new Request.LogIn(ANN, PASSWORD));
        assertThat(ann.next(Closure.class).cause()).isEqualTo(Closure.Cause.REPLACED);

        assertThat(handler.refusalOf(new Request.ChangePassword("not mine", "battery staple")))
                .isEqualTo(Problem.WRONG_PASSWORD);
        handler.ask(new Request.ChangePassword(PASSWORD, "cafe\u0301 staple"), Notice.PasswordChanged.class);
        assertThat(handler.refusalOf(new Request.Resume(ann.self.token()))).isEqualTo(Problem.WRONG_TOKEN);
        handler.signIn(new Request.Resume(handler.self.token()));
        handler.ask(new Request.LogOut(), Notice.SignedOut.class);

        assertThat(handler.refusalOf(new Request.JoinQueue())).isEqualTo(Problem.NOT_NOW);
        assertThat(handler.refusalOf(new Request.Resume(handler.self.token()))).isEqualTo(Problem.WRONG_TOKEN);
        assertThat(handler.refusalOf(new Request.LogIn(ANN, PASSWORD))).isEqualTo(Problem.WRONG_PASSWORD);
        handler.signIn(new Request.LogIn(ANN, "café staple"));
    }

    @Test
    void aResetThrowsOutWhoeverHadTheOldPassword() throws IOException {
        Client thief = venue.account("Ann");
        handler.ask(new Request.ForgotPassword(ANN), Notice.CodeSent.class);
        Request reset = new Request.ResetPassword(ANN, venue.lastCode(), "battery staple");

        handler.signIn(reset);

        assertThat(thief.next(Closure.class).cause()).isEqualTo(Closure.Cause.REPLACED);
        assertThat(handler.refusalOf(new Request.Resume(thief.self.token()))).isEqualTo(Problem.WRONG_TOKEN);
        assertThat(handler.refusalOf(reset)).isEqualTo(Problem.WRONG_CODE);
        handler.signIn(new Request.LogIn(ANN, "battery staple"));
    }

    @Test
    void logInsAndMailsAreLimitedUntilTimeHasPassed() {
        for (int i = 0; i < 10; i++) {
            assertThat(handler.refusalOf(new Request.LogIn(ANN, "guess"))).isEqualTo(Problem.WRONG_PASSWORD);
        }
        for (int i = 0; i < 3; i++) {
            handler.ask(new Request.ForgotPassword(ANN), Notice.CodeSent.class);
        }
        Client another = venue.connect();
        assertThat(another.ask(new Request.LogIn(ANN, "guess"), Notice.Refused.class))
                .isEqualTo(new Notice.Refused("LogIn", Problem.TOO_FAST, "Too many attempts. Try again in 30 s."));
        assertThat(another.refusalOf(new Request.ForgotPassword(ANN))).isEqualTo(Problem.TOO_FAST);

        venue.clock.advance(Duration.ofMinutes(5));

        assertThat(another.refusalOf(new Request.LogIn(ANN, "guess"))).isEqualTo(Problem.WRONG_PASSWORD);
        another.ask(new Request.ForgotPassword(ANN), Notice.CodeSent.class);
    }

    @Test
    void theLeaderboardListsAccountsOnlyAndNobodySeesAnAddress() throws Exception {
        Client ann = venue.account("Ann");
        Client guest = venue.guest("Gus");
        TestServer.startRace(guest, ann);
        venue.clock.advance(Duration.ofSeconds(33));
        ann.next(Notice.RaceResult.class);
        List<Notice.Ranked> top = List.of(new Notice.Ranked(1, "Ann", 999));

        assertThat(ann.ask(new Request.ShowLeaderboard(), Notice.Leaderboard.class))
                .isEqualTo(new Notice.Leaderboard(top, 1, 999));
        assertThat(guest.ask(new Request.ShowLeaderboard(), Notice.Leaderboard.class))
                .isEqualTo(new Notice.Leaderboard(top, 0, 1000));
        assertThat(ann.ask(new Request.ShowProfile(), Notice.Profile.class))
                .isEqualTo(new Notice.Profile(
                        "Ann", false, 999, 1, List.of(new Notice.PastRace(venue.clock.millis(), 2, 2, false, -1))));
        assertThat(venue.http("GET", "/api/leaderboard").body())
                .isEqualTo("{\"top\":[{\"rank\":1,\"name\":\"Ann\",\"score\":999}]}\n");
        assertThat(guest.heard.toString()).contains("Ann").doesNotContain("example.org", ann.self.token());
    }

    @Test
    void aLeaderboardOnceAskedForFollowsNewAccountsAndResults() throws IOException {
        Client reader = venue.guest("Rea");
        assertThat(reader.ask(new Request.ShowLeaderboard(), Notice.Leaderboard.class)
                        .top())
                .isEmpty();

        Client ann = venue.account("Ann");
        assertThat(reader.next(Notice.Leaderboard.class).top()).containsExactly(new Notice.Ranked(1, "Ann", 1000));
        TestServer.startRace(venue.guest("Gus"), ann);
        venue.clock.advance(Duration.ofSeconds(33));

        assertThat(reader.next(Notice.Leaderboard.class))
                .isEqualTo(new Notice.Leaderboard(List.of(new Notice.Ranked(1, "Ann", 999)), 0, 1000));
    }

    private String storedBytes() throws IOException {
        Path server = folder.resolve("server");
        return Files.readString(server.resolve("maze.db"), StandardCharsets.ISO_8859_1)
                + Files.readString(server.resolve("maze.db-wal"), StandardCharsets.ISO_8859_1);
    }
}
