package org.gemcade.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.gemcade.engine.Direction;
import org.gemcade.online.client.Closure;
import org.gemcade.online.client.ServerAddress;
import org.gemcade.online.client.ServerConnection;
import org.gemcade.online.client.ServerListener;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.protocol.Request;
import org.gemcade.online.server.MazeServer;
import org.gemcade.online.server.ServerOptions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;

/** The server's page, over a link with 150 ms of delay each way. */
@Tag("browser")
class RaceInBrowserTest {
    /** Walks from each area's middle to a corner: one that has led up, or else the one least tried. */
    private static final String RACER = """
            window.result = undefined;
            on('RaceResult', notice => result = notice);
            const worth = {}, corners = [['up', 'left'], ['up', 'right'], ['down', 'left'], ['down', 'right']];
            const wait = millis => new Promise(done => setTimeout(done, millis));
            const level = () => Number(/Level (\\d)/.exec(race.shadowRoot.querySelector('canvas').ariaLabel)?.[1]);
            let area = '';
            on('RaceUpdate', ({steps}) => steps.filter(step => step.seat == arguments[0])
              .forEach(step => area = [step.x, step.y].map(at => at / 5 | 0).join()));
            (async () => {
              while (!result) {
                const known = worth[area] ??= [0, 0, 0, 0], best = known.indexOf(Math.max(...known)), before = level();
                for (const way of [...corners[best], ...corners[best]]) {
                  race.press(way);
                  await wait(130);
                }
                await wait(500);
                known[best] += level() > before ? 1 : -1;
              }
            })();
            """;

    @RegisterExtension
    final Browser browser = new Browser();

    private MazeServer server;
    private SlowLink link;
    private String firstWindow;

    @BeforeEach
    void startServer(@TempDir Path folder) throws IOException {
        server = MazeServer.start(ServerOptions.in(folder).withPort(0));
        link = new SlowLink(server.port(), Duration.ofMillis(150));
        firstWindow = browser.driver().getWindowHandle();
    }

    @AfterEach
    void stop() throws IOException {
        for (String window : browser.driver().getWindowHandles()) {
            if (!window.equals(firstWindow)) {
                turnTo(window);
                browser.driver().close();
            }
        }
        turnTo(firstWindow);
        browser.driver().get("about:blank");
        link.close();
        server.close();
    }

    private String site(String page) {
        return "http://localhost:" + link.port() + "/" + page;
    }

    private void turnTo(String window) {
        browser.driver().switchTo().window(window);
    }

    private String openWindow(String address) {
        browser.driver().switchTo().newWindow(WindowType.WINDOW).get(address);
        return browser.driver().getWindowHandle();
    }

    private void sees(String words) {
        browser.await("document.body.innerText.includes(`" + words + "`)");
    }

    private void click(String words) {
        String button = "[...document.querySelectorAll('button')].find(b => b.textContent == `" + words
                + "` && b.offsetParent)";
        browser.await(button);
        ((WebElement) browser.get(button)).click();
    }

    private void fillIn(String form, String... values) {
        browser.await("document.getElementById('" + form + "')?.offsetParent");
        List<WebElement> fields = browser.find("#" + form).findElements(By.tagName("input"));
        for (int at = 0; at < values.length; at++) {
            fields.get(at).clear();
            fields.get(at).sendKeys(values[at]);
        }
        fields.get(0).sendKeys(Keys.ENTER);
    }

    private String invite(String name) {
        browser.open(site(""));
        click("Invite friends");
        fillIn("Guest", name);
        browser.await("byId('room-link').value");
        return (String) browser.get("byId('room-link').value");
    }

    @Test
    void twoPagesAndAJavaClientRaceToTheEndThroughAReloadAndACut() throws Exception {
        browser.expectFailedRequests();
        String invitation = invite("Ann");
        String bob = openWindow(invitation);
        browser.driver().manage().window().setSize(new Dimension(500, 900));
        fillIn("Guest", "Bob");
        sees("Waiting for the host");
        browser.screenshot("room-phone");
        CompletableFuture<Notice.RaceResult> result = new CompletableFuture<>();
        List<Notice.Step> steps = new CopyOnWriteArrayList<>();
        try (ServerConnection cy = joinFromJava(invitation, steps, result)) {
            turnTo(firstWindow);
            sees("Cy (guest)");
            browser.screenshot("room");
            click("Start the race");
            browser.await("race.phase == 'playing'");
            browser.run(RACER, 0);
            turnTo(bob);
            browser.run(RACER, 1);
            browser.await("/Level [1-8]/.test(race.shadowRoot.querySelector('canvas').ariaLabel)");
            cy.send(new Request.Move(1, Direction.UP));
            browser.screenshot("race-phone");

            browser.driver().navigate().refresh();
            browser.await("race.phase == 'playing'");
            int beforeReload = steps.size();
            browser.run(RACER, 1);
            link.cut();

            List<Long> order = result.get(60, TimeUnit.SECONDS).placings().stream()
                    .map(Notice.Placing::player)
                    .toList();
            assertThat(steps.subList(beforeReload, steps.size()))
                    .extracting(Notice.Step::seat)
                    .contains(0, 1);
            assertThat(steps).anyMatch(step -> step.seat() == 2 && step.y() == 1);
            for (String window : List.of(firstWindow, bob)) {
                turnTo(window);
                browser.await("result");
                assertThat(browser.get("result.placings.map(placing => placing.player)"))
                        .isEqualTo(order);
                browser.passFrames(45);
                browser.screenshot(window.equals(bob) ? "result-phone" : "result");
                click("Rematch");
            }
            cy.send(new Request.Rematch());
            sees("The race is on");
        }
    }

    private ServerConnection joinFromJava(
            String invitation, List<Notice.Step> steps, CompletableFuture<Notice.RaceResult> result) {
        ServerConnection connection =
                ServerConnection.open(ServerAddress.parse("localhost:" + server.port()), new ServerListener() {
                    @Override
                    public void received(Notice notice) {
                        if (notice instanceof Notice.RaceUpdate update) {
                            steps.addAll(update.steps());
                        } else if (notice instanceof Notice.RaceResult ended) {
                            result.complete(ended);
                        }
                    }

                    @Override
                    public void closed(Closure closure) {
                        result.completeExceptionally(new IOException(closure.message()));
                    }
                });
        connection.send(new Request.Guest("Cy"));
        connection.send(new Request.AcceptInvitation(invitation.split(Protocol.JOIN, 2)[1], false));
        connection.send(new Request.SetReady(true));
        return connection;
    }

    @Test
    void namesAndChatStayTextAndALatecomerWatches() throws IOException {
        String invitation = invite("<img src=x>");
        fillIn("Say", "<script>oops()</script>");
        click("Add a bot");
        click("Start the race");
        sees("The race is on");
        openWindow(invitation);
        fillIn("Guest", "Bob");
        sees("You are watching");
        sees("<img src=x>'s room");
        sees("<script>oops()</script>");
        browser.await("race.phase == 'playing'");
        browser.screenshot("watching");
        click("Mute");
        assertThat(browser.find("#lines").getText()).isEmpty();
        assertThat((String) browser.get("location.href")).doesNotContain((String) browser.get("player.token"));
    }

    @Test
    void theHostConfirmsAnAccountWhichStaysLoggedIn() throws IOException {
        browser.open(site("lobby.html"));
        click("I run this server");
        fillIn("ClaimServer", server.hostKey().orElseThrow());
        sees("for you to confirm");
        String ann = openWindow(site("lobby.html"));
        click("Register");
        fillIn("Register", "Ann", "ann@example.org", "first secret");
        sees("Wait for whoever runs it");
        turnTo(firstWindow);
        sees("Ann (ann@example.org) wants an account");
        browser.screenshot("desk");
        click("Confirm");
        turnTo(ann);
        sees("You are number 1");
        openWindow(site("lobby.html"));
        sees("You are number 1");
        browser.screenshot("hall");
        click("Find a race");
        click("Race with bots");
        sees("The race is on");
    }
}
