package org.gemcade.app.lobby;

import static org.gemcade.app.text.Wording.say;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiPredicate;
import java.util.function.Function;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.gemcade.GamePanel;
import org.gemcade.app.lobby.account.AccountPages;
import org.gemcade.app.lobby.account.ApplicantsBar;
import org.gemcade.app.lobby.hall.HallPage;
import org.gemcade.app.lobby.parts.FormPage;
import org.gemcade.app.lobby.parts.PageStack;
import org.gemcade.app.lobby.parts.Styles;
import org.gemcade.app.lobby.room.RoomPage;
import org.gemcade.app.settings.Settings;
import org.gemcade.app.ui.NoticeBar;
import org.gemcade.online.client.Closure;
import org.gemcade.online.client.ServerAddress;
import org.gemcade.online.client.lobby.ClientSession;
import org.gemcade.online.client.lobby.Errand;
import org.gemcade.online.client.lobby.Server;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Request;

/** All that is in the lobby's window, and which page shows when. It needs no display. */
final class LobbyPanel extends JPanel {
    private final ClientSession session;
    private final BiPredicate<String, String> confirm;
    private final PageStack pageStack = new PageStack();
    private final NoticeBar notices = new NoticeBar();
    private final FormPage outage = new FormPage(say("lobby.outage"), "");
    private final Header header;
    private final ConnectPages connectPages;
    private final AccountPages accounts;
    private final ApplicantsBar desk;
    private final HallPage hall;
    private final RoomPage room;

    /** Whether this server has ever answered, so that a failure is an outage and not a wrong address. */
    private boolean greeted;

    private boolean resuming;

    /** Whether the player asked for the reconnection under way, and so waits to hear how it went. */
    private boolean retrying;

    /** {@code confirm} puts a question, with the word for going ahead, and tells whether the user agreed. */
    LobbyPanel(
            ClientSession session,
            Function<ServerAddress, Server> servers,
            GamePanel panel,
            Path dataFolder,
            Settings settings,
            BiPredicate<String, String> confirm) {
        super(new MigLayout("insets 0, fill, wrap, gap 0, hidemode 3", "[fill]"));
        this.session = session;
        this.confirm = confirm;
        // Before the room hears of it and forgets that the player had a seat.
        session.on(Notice.InLobby.class, arrival -> enterHall());
        session.on(Notice.InRoom.class, entered -> enterRoom());
        header = new Header(session, this::logOut, this::disconnect);
        Errand errand = new Errand(session);
        desk = new ApplicantsBar(session);
        connectPages = new ConnectPages(session, pageStack, dataFolder, servers, settings, errand);
        accounts = new AccountPages(session, pageStack, settings, desk.applicants(), this::showHall);
        hall = new HallPage(session, errand, accounts::openPasswordChange);
        room = new RoomPage(session, panel, confirm);
        outage.finish(
                say("lobby.outage.reconnect"),
                this::reconnect,
                Styles.link(say("lobby.outage.leave"), this::disconnect));
        List.of(hall, room, outage).forEach(pageStack::include);
        add(header, "wmin 0");
        add(notices, "gap 12 12 0 10, wmin 0");
        add(desk, "gap 12 12 0 10, wmin 0");
        add(pageStack, "grow, push, width 0:0:, height 0:0:");

        session.onRefusal(notices::fail);
        session.onClosure(this::lose);
        // After the hall has heard of it and shows the button that is to have the keyboard.
        session.on(Notice.InLobby.class, arrival -> hall.focus());
        session.on(Notice.Hello.class, hello -> greet());
        session.on(Notice.SignedOut.class, nobody -> signIn());
        session.on(Notice.PasswordChanged.class, changed -> {
            if (!room.isSeated()) {
                showHall();
            }
            notices.inform(say("lobby.password.changed"));
        });
    }

    /** Shows the first form for a purpose. */
    void open(Purpose purpose) {
        connectPages.open(purpose);
    }

    /** Tells whether the player may leave the server: nothing would be lost, or the player agrees. */
    boolean mayLeave(String proceed) {
        return connectPages.hosted().isPresent()
                ? confirm.test(say("lobby.host.stop.question"), proceed)
                : room.mayLeave(proceed);
    }

    /** Leaves the server, and stops it if it is hosted here. */
    CompletableFuture<Void> close() {
        room.forget();
        return connectPages.leave();
    }

    private void greet() {
        if (!greeted) {
            connectPages
                    .hosted()
                    .flatMap(Hosting.Started::hostKey)
                    .ifPresent(key -> desk.applicants().claim(key, notices::fail));
        }
        greeted = true;
        header.showServer(session.server(), connectPages.hosted());
        Optional<String> name = connectPages.greeted();
        if (name.isPresent()) {
            session.send(new Request.Guest(name.get()), reason -> {
                signIn();
                notices.fail(reason);
            });
        } else if (!session.hasToken()) {
            signIn();
        }
    }

    private void signIn() {
        resuming = false;
        accounts.openSignIn();
    }

    private void enterHall() {
        notices.clear();
        if (resuming && room.isSeated()) {
            notices.warn(say("lobby.outage.seatGone"));
        }
        resuming = false;
        pageStack.display(hall);
    }

    private void showHall() {
        pageStack.display(hall);
        hall.focus();
    }

    private void enterRoom() {
        resuming = false;
        if (!room.isVisible()) {
            notices.clear();
            pageStack.display(room);
            room.focus();
        }
    }

    /** A race does not wait for a click, so there the first try to come back is made at once. */
    private void lose(Closure closure) {
        if (!greeted) {
            connectPages.fail(closure.message());
        } else if (closure.cause() == Closure.Cause.LOST && room.isRacing() && !resuming) {
            resuming = true;
            retrying = false;
            session.reconnect();
        } else {
            notices.clear();
            header.showOutage(session.server());
            outage.setBlurb(closure.message());
            outage.openIn(pageStack);
            if (resuming && retrying) {
                outage.fail(say("lobby.outage.failed"));
            }
        }
    }

    private boolean reconnect() {
        resuming = true;
        retrying = true;
        session.reconnect();
        return true;
    }

    private void logOut() {
        boolean guest = session.player().filter(Notice.SignedIn::guest).isPresent();
        if (guest
                ? confirm.test(say("lobby.logOut.question"), say("lobby.logOut"))
                : room.mayLeave(say("lobby.logOut"))) {
            notices.clear();
            session.send(new Request.LogOut());
        }
    }

    private void disconnect() {
        if (mayLeave(connectPages.hosted().isPresent() ? say("lobby.host.stop") : say("lobby.server.disconnect"))) {
            greeted = false;
            resuming = false;
            notices.clear();
            room.forget();
            desk.forget();
            header.showNoServer();
            connectPages.reopen();
        }
    }
}
