package org.gemcade.app.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import org.gemcade.app.settings.Settings;
import org.gemcade.app.text.Wording;
import org.gemcade.engine.Game;
import org.gemcade.engine.Phase;
import org.gemcade.online.server.ManualClock;
import org.gemcade.online.server.MazeServer;
import org.gemcade.online.server.ServerOptions;
import org.gemcade.testing.EventThread;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Works the lobby's controls against a real server on this machine. */
class LobbyTest {
    private static final String NEW_PASSWORD = "New password (8 characters or more)";

    private final ManualClock clock = new ManualClock();
    private final List<LobbyUser> patrons = new ArrayList<>();

    @TempDir
    private Path folder;

    private final Settings settings = new Settings(Map.of(), changed -> {});
    private MazeServer server;

    @BeforeEach
    void startServer() throws IOException {
        server = MazeServer.start(ServerOptions.in(folder).withPort(0).withClock(clock));
    }

    @AfterEach
    void stop() {
        patrons.forEach(LobbyUser::close);
        server.close();
    }

    private LobbyUser patron(Purpose purpose) {
        LobbyUser patron = new LobbyUser(folder.resolve("hosted"), purpose, settings);
        patrons.add(patron);
        return patron;
    }

    private LobbyUser arrive() {
        return patron(Purpose.JOIN).connect("localhost:" + server.port());
    }

    @Test
    void inGermanTheServersRefusalsAreGermanTooAndWhatPlayersWroteIsNot() {
        Wording.use(Locale.GERMAN);
        try {
            LobbyUser ann = patron(Purpose.JOIN).enter("Adresse", "localhost:" + server.port());
            ann.enter("Name", " ").sees("Ein Name hat 1 bis 20 Zeichen.");
            ann.enter("Name", "Ann").click("Freunde einladen").sees("Raum von Ann");
            ann.sees("Du  ·  Host  ·  1000 Punkte");
            ann.enter("Schreib etwas", "The room is full.").sees("|The room is full.");
            server.close();
            ann.sees("Der Server wurde beendet.");
        } finally {
            Wording.use(Locale.ENGLISH);
        }
    }

    private String mailedCode() throws IOException {
        try (Stream<Path> mails = Files.list(server.outbox().orElseThrow())) {
            String mail = Files.readString(mails.max(Comparator.naturalOrder()).orElseThrow());
            return Pattern.compile("\\b\\d{8}\\b")
                    .matcher(mail)
                    .results()
                    .findFirst()
                    .orElseThrow()
                    .group();
        }
    }

    @Test
    void anAccountIsRegisteredConfirmedListedChangedAndReset() throws IOException {
        LobbyUser ann = arrive().click("Register").sees("This server sends no mail");
        ann.type("Display name", "Ann")
                .type("E-mail address", "ann@example.org")
                .enter(NEW_PASSWORD, "short");
        ann.sees("A password has 8").enter(NEW_PASSWORD, "first secret").sees("code for ann@example.org");
        ann.enter("Code", mailedCode())
                .sees("You are number 1, with 1000 points.")
                .sees("1|Ann|1000");

        ann.openTab("Profile").sees("1000 points  ·  rank 1").click("Change password…");
        ann.type("Current password", "a guess")
                .enter(NEW_PASSWORD, "second secret")
                .sees("The current password is wrong");
        ann.type("Current password", "first secret")
                .enter(NEW_PASSWORD, "second secret")
                .sees("Your password is changed.");

        assertThat(ann.click("Log out").sees("Who is racing?").reads()).doesNotContain("is changed");
        ann.click("Log in").click("Forgot password").click("Send a code").sees("Choose a new password");
        ann.type("Code", mailedCode()).enter(NEW_PASSWORD, "third secret").sees("Quick match");
        ann.click("Log out").click("Log in").enter("Password", "third secret").sees("Quick match");
        assertThat(ann.questions).isEmpty();
    }

    @Test
    void noPasswordLeavesTheMachineUnencryptedUntilThePlayerAgrees() {
        LobbyUser ann = patron(Purpose.JOIN).connect("maze.example.org:" + server.port());
        ann.agreeing = false;
        ann.click("Register")
                .sees("not encrypted")
                .type("Display name", "Ann")
                .type("E-mail address", "ann@example.org");
        ann.enter(NEW_PASSWORD, "first secret").click("Back").playAs("Ann");
        assertThat(ann.questions).singleElement().asString().contains("maze.example.org is not encrypted");
        assertThat(server.outbox().orElseThrow()).doesNotExist();

        ann.agreeing = true;
        ann.click("Log out")
                .click("Register")
                .enter(NEW_PASSWORD, "first secret")
                .sees("Confirm your account");
    }

    @Test
    void twoPlayersMeetInARoomChatRaceAndSeeTheResult() {
        LobbyUser ann = arrive().playAs("<html><b>Ann");
        ann.enter("Name of a new room", "<html><i>Den")
                .enter("Say something", "<html>early")
                .sees("<html><b>Ann (guest)|You  ·  Host  ·  1000 points");
        LobbyUser bob = arrive().playAs("Bob").sees("<html><i>Den|<html><b>Ann|1 / 4|Open");
        JTable rooms = bob.find(JTable.class, "Rooms");
        assertThat(EventThread.get(() ->
                        ((JLabel) rooms.prepareRenderer(rooms.getCellRenderer(0, 0), 0, 0)).getClientProperty("html")))
                .isNull();
        bob.click("Join the room").sees("<html>early");
        assertThat(EventThread.get(() -> bob.all(JLabel.class).toList()))
                .allMatch(label -> label.getClientProperty("html") == null);

        bob.enter("Say something", "x".repeat(9000)).sees("far too long").enter("Say something", "hello");
        ann.sees("hello").click("I am ready");
        bob.click("I am ready").click("Not ready").click("I am ready").sees("Waiting for the host");
        ann.click("Start the race").sees("The race is on");
        EventThread.await("the race runs", () -> bob.panel.getGame().isLive() && bob.panel.getPhase() == Phase.PLAYING);

        Game before = EventThread.get(bob.panel::getGame);
        bob.loseConnection();
        ann.enter("Say something", "still there?");
        bob.sees("still there?");
        assertThat(EventThread.get(bob.panel::getGame)).isSameAs(before);

        clock.advance(Duration.ofSeconds(34));
        bob.click("Rematch").sees("Last race: 2nd, unfinished (−1)").sees("999 points");
        ann.click("Leave the room");
        bob.sees("You  ·  Host")
                .click("Leave the room")
                .sees("No rooms yet")
                .openTab("Profile")
                .sees("2 of 2, unfinished|−1");
    }

    @Test
    void theFourthInTheQueueStartsARaceThatIsNotLeftWithoutAQuestion() {
        LobbyUser ann = arrive().playAs("Ann").click("Find a race").sees("1 of 4 waiting");
        ann.click("Leave the queue").click("Find a race");
        Stream.of("Bob", "Cy", "Di").forEach(name -> arrive().playAs(name).click("Find a race"));
        EventThread.await("the race runs", () -> ann.panel.getGame().isLive());
        ann.click("Leave the room").sees("log out and choose Register");
        assertThat(ann.questions).singleElement().asString().startsWith("Leave the race?");
        assertThat(EventThread.get(() -> ann.panel.getGame().isLive())).isFalse();
    }

    @Test
    void whoeverLeftARaceSeesTheNewScoreWhenItEnds() {
        LobbyUser ann = arrive().playAs("Ann");
        LobbyUser bob = arrive().playAs("Bob");
        race(ann, bob);
        bob.click("Leave the room").sees("Quick match").openTab("Profile").sees("No races yet");
        clock.advance(Duration.ofSeconds(34));
        bob.sees("Bob (guest)|999 points").sees("999 points  ·  guest");
    }

    private static String linkOf(LobbyUser host) {
        JTextField link = host.sees("#join=").find(JTextField.class, "Link to this room");
        return EventThread.get(link::getText);
    }

    private LobbyUser follow(String link, String name) {
        return patron(Purpose.JOIN).connect(link).sees("Who is racing?").enter("Name", name);
    }

    @Test
    void aFriendWithTheLinkIsReadyAtOnceAndARematchIsOneClick() {
        LobbyUser ann = arrive().playAs("Ann").click("Invite friends");
        LobbyUser bob = follow(linkOf(ann), "Bob").sees("Waiting for the host");
        ann.click("Start the race").sees("The race is on");
        LobbyUser cy = follow(linkOf(bob.sees("The race is on").afterRace(clock)), "Cy")
                .sees("Ann's room");
        ann.click("Rematch");
        bob.click("Rematch");
        cy.sees("The race is on");
    }

    @Test
    void whoeverComesInMidRaceWatchesAndThenTakesABotsSeat() {
        LobbyUser ann = arrive().playAs("Ann").click("Invite friends");
        String link = linkOf(ann);
        ann.click("Add a bot").sees("Tabby").click("Start the race").sees("The race is on");
        LobbyUser bob = follow(link, "Bob").sees("You are watching");
        EventThread.await("the race shows", () -> bob.panel.getGame().isLive());
        ann.sees("1 watching").afterRace(clock).sees("You  ·  Host  ·  1000 points");
        bob.click("Take a seat").sees("Say when you are ready");
    }

    @Test
    void aPlayerCanBeMutedByAnyoneAndRemovedByTheHost() {
        LobbyUser ann = arrive().playAs("Ann").click("Invite friends");
        String link = linkOf(ann);
        LobbyUser bob = follow(link, "Bob").enter("Say something", "blah");
        assertThat(ann.sees("blah").click("Mute").reads()).doesNotContain("blah");
        ann.click("Unmute (1)").sees("blah").click("Remove");
        bob.sees("The host has removed you");
        EventThread.await(
                "the link is another",
                () -> ann.all(JTextField.class)
                        .noneMatch(field -> field.getText().equals(link)));
    }

    @Test
    void aLoneWaitIsOfferedARaceWithBots() {
        LobbyUser ann = arrive().playAs("Ann").click("Find a race").sees("1 of 4 waiting");
        clock.advance(Duration.ofSeconds(6));
        ann.click("Race with bots").sees("The race is on");
    }

    @Test
    void theServersHostConfirmsAnAccountWithOneClick() {
        LobbyUser host = arrive().click("I run this server")
                .enter("Host key", server.hostKey().orElseThrow());
        LobbyUser ann =
                arrive().click("Register").type("Display name", "Ann").type("E-mail address", "ann@example.org");
        ann.enter(NEW_PASSWORD, "first secret").sees("Wait for the server's host");
        host.sees("Ann (ann@example.org) wants an account").click("Confirm");
        ann.sees("You are number 1");
    }

    @Test
    void nameAndAddressAreRemembered() {
        arrive().playAs("Ann");
        patron(Purpose.JOIN).click("Connect").click("Play as a guest").sees("Ann (guest)");
    }

    @Test
    void invitingStartsAServerAndShowsItsLinkAfterOneForm() {
        LobbyUser ann = patron(Purpose.INVITE)
                .sees("Open this computer to the network?")
                .enter("Your name", "Ann");
        follow(linkOf(ann), "Bob").sees("Waiting for the host");
    }

    @Test
    void aGuestIsAskedBeforeLoggingOut() {
        LobbyUser ann = arrive().playAs("Ann");
        ann.agreeing = false;
        ann.click("Log out").click("Find a race").sees("1 of 4 waiting");
        assertThat(ann.questions).singleElement().asString().startsWith("Log out?");
    }

    @Test
    void aRefusalInTheChatGoesAwayByItself() {
        LobbyUser ann = arrive().playAs("Ann").enter("Name of a new room", "Den");
        IntStream.rangeClosed(1, 6).forEach(line -> ann.enter("Say something", "line " + line));
        ann.sees("Too many lines of chat");
        EventThread.await(
                "the refusal is gone",
                () -> ann.all(JTextArea.class).noneMatch(note -> note.getText().contains("Too many")));
    }

    @Test
    void onlyAReconnectionThatThePlayerAskedForIsSaidToHaveFailed() {
        LobbyUser ann = arrive().playAs("Ann");
        race(ann, arrive().playAs("Bob"));
        EventThread.run(() -> {
            ann.loseConnection();
            server.close();
        });
        assertThat(ann.sees("Connection lost").reads()).doesNotContain("did not work");
        ann.click("Reconnect").sees("That did not work");
    }

    @Test
    @Tag("window")
    void theKeyboardGoesWhereThePlayerActsNextAndLeavingKeepsItsPlace() {
        LobbyUser ann = arrive();
        JFrame window = EventThread.get(JFrame::new);
        try {
            EventThread.run(() -> {
                window.setContentPane(ann.lobby);
                window.setSize(900, 640);
                window.setVisible(true);
            });
            ann.playAs("Ann").click("Find a race").sees("1 of 4 waiting").loseConnection();
            ann.click("Reconnect").isAt(ann.find(JButton.class, "Find a race"));

            JButton leave = ann.enter("Name of a new room", "Den").find(JButton.class, "Leave the room");
            arrive().playAs("Bob").click("Join the room").click("I am ready");
            ann.sees("The others are ready");
            Rectangle place = EventThread.get(leave::getBounds);
            ann.click("Start the race").sees("The race is on").isAt(ann.panel);
            assertThat(EventThread.get(() -> leave.getBounds())).isEqualTo(place);

            JTextField chat = ann.find(JTextField.class, "Say something");
            for (int key : List.of(KeyEvent.VK_ENTER, KeyEvent.VK_ESCAPE)) {
                EventThread.run(chat::requestFocusInWindow);
                ann.isAt(chat).type("Say something", "hello");
                EventThread.run(() -> chat.dispatchEvent(
                        new KeyEvent(chat, KeyEvent.KEY_PRESSED, 0, 0, key, KeyEvent.CHAR_UNDEFINED)));
                ann.isAt(ann.panel);
            }

            ann.click("Disconnect").click("Connect").playAs("Ann").isAt(ann.find(JButton.class, "Find a race"));
        } finally {
            EventThread.run(window::dispose);
        }
    }

    private static void race(LobbyUser host, LobbyUser other) {
        host.enter("Name of a new room", "Den").click("I am ready");
        other.click("Join the room").click("I am ready");
        host.click("Start the race");
        EventThread.await(
                "the race runs",
                () -> host.panel.getGame().isLive() && other.panel.getGame().isLive());
    }

    @Test
    void aVanishedServerIsReportedAndReconnectingBringsThePlayerBack() throws IOException {
        int port = server.port();
        LobbyUser ann =
                arrive().playAs("Ann").enter("Name of a new room", "Den").sees("Free seat");
        server.close();
        ann.sees("Connection lost").click("Reconnect").sees("No server answers");
        server = MazeServer.start(ServerOptions.in(folder).withPort(port).withClock(clock));
        ann.click("Reconnect").sees("your seat is gone").sees("Ann (guest)").sees("Quick match");
        assertThat(ann.click("Log out").sees("Who is racing?").reads()).doesNotContain("your seat is gone");
    }

    @Test
    void hostingNamesABusyPortThenServesOthersUntilItIsStopped() {
        LobbyUser host = patron(Purpose.HOST).enter("Port", "many").sees("A port is a number");
        host.enter("Port", String.valueOf(server.port())).sees("The server did not start");
        host.enter("Port", "0").sees("You are hosting").click("Register").sees("Whoever runs it confirms");
        String address = host.reads().replaceAll("(?s).*join at (localhost:\\d+).*", "$1");
        LobbyUser guest = patron(Purpose.JOIN)
                .connect("not an address")
                .sees("is not a server's address")
                .connect(address)
                .playAs("Bob");
        host.click("Stop hosting").sees("Host a game");
        assertThat(host.questions).singleElement().asString().contains("stops the server");
        guest.sees("Connection lost")
                .click("Leave this server")
                .click("Connect")
                .sees("No server answers");
    }
}
