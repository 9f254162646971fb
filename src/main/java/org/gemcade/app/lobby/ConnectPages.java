package org.gemcade.app.lobby;

import static org.gemcade.app.text.Wording.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JTextField;
import org.gemcade.app.lobby.parts.FormPage;
import org.gemcade.app.lobby.parts.PageStack;
import org.gemcade.app.lobby.parts.Styles;
import org.gemcade.app.settings.Settings;
import org.gemcade.app.ui.Choice;
import org.gemcade.engine.io.Plain;
import org.gemcade.online.client.ServerAddress;
import org.gemcade.online.client.lobby.ClientSession;
import org.gemcade.online.client.lobby.Errand;
import org.gemcade.online.client.lobby.Server;
import org.gemcade.online.protocol.Protocol;
import org.jspecify.annotations.Nullable;

/** The forms that lead to a server: inviting friends to one here, hosting one, or joining one by its address or link. */
final class ConnectPages {
    private static final int MAX_PORT = 65_535;

    private final ClientSession session;
    private final PageStack pageStack;
    private final Path dataFolder;
    private final FormPage hostForm = new FormPage(say("lobby.host"), say("lobby.host.about"));
    private final FormPage joinForm = new FormPage(say("lobby.join"), say("lobby.join.about"));
    private final FormPage inviteForm = new FormPage(say("lobby.invite"), say("lobby.invite.about"));
    private final Function<ServerAddress, Server> servers;
    private final Settings settings;
    private final Errand errand;

    /** The name to sign in with as soon as the server answers, or an empty string. */
    private String inviter = "";

    /** What was typed to join, to be remembered if it answers. */
    private String dialled = "";

    private FormPage current = joinForm;
    private @Nullable Hosting hosting;
    private Hosting.@Nullable Started started;

    /** Counts the times that hosting was given up, so that a server which starts too late is not joined. */
    private int stops;

    ConnectPages(
            ClientSession session,
            PageStack pageStack,
            Path dataFolder,
            Function<ServerAddress, Server> servers,
            Settings settings,
            Errand errand) {
        this.servers = servers;
        this.settings = settings;
        this.errand = errand;
        this.session = session;
        this.pageStack = pageStack;
        this.dataFolder = dataFolder;
        Choice<Boolean> open = hostForm.labelled(
                say("lobby.host.who"),
                new Choice<>(List.of(false, true), all -> all ? say("lobby.host.anyone") : say("lobby.host.local")));
        open.putClientProperty(
                FlatClientProperties.STYLE,
                "padding: 7,9,7,6; background: $Panel.background; buttonBackground: $Panel.background");
        JTextField port = hostForm.field(say("lobby.host.port"));
        port.setText(String.valueOf(Protocol.DEFAULT_PORT));
        hostForm.finish(
                say("lobby.host.start"),
                () -> host(open.value(), port.getText()),
                Styles.link(say("lobby.join.instead"), () -> open(Purpose.JOIN)));

        JTextField address = joinForm.field(say("lobby.join.address"));
        address.setText(settings.onlineAddress().orElse("localhost:" + Protocol.DEFAULT_PORT));
        address.selectAll();
        joinForm.finish(
                say("lobby.join.connect"),
                () -> join(address.getText()),
                Styles.link(say("lobby.host.instead"), () -> open(Purpose.HOST)));
        JTextField name = inviteForm.field(say("lobby.invite.name"));
        name.setText(settings.onlineName());
        inviteForm.finish(
                say("lobby.invite.open"),
                () -> invite(name.getText()),
                Styles.link(say("lobby.join.instead"), () -> open(Purpose.JOIN)));
        List.of(hostForm, joinForm, inviteForm).forEach(pageStack::include);
    }

    /** Leaves any server, stops a hosted one, and shows the form for a purpose. */
    void open(Purpose purpose) {
        current = switch (purpose) {
            case INVITE -> inviteForm;
            case HOST -> hostForm;
            case JOIN -> joinForm;
        };
        reopen();
    }

    /** Does the same with the form that was last used. */
    void reopen() {
        var unused = leave();
        current.openIn(pageStack);
    }

    /** Notes that the server has answered, and returns the name of a player who has given it already. */
    Optional<String> greeted() {
        if (!dialled.isEmpty()) {
            settings.setOnlineAddress(dialled);
        }
        Optional<String> name = Optional.of(inviter).filter(given -> !given.isEmpty());
        inviter = "";
        return name;
    }

    /** Says why no connection came about. */
    void fail(String reason) {
        reopen();
        current.fail(reason);
    }

    /** Returns the server that this window hosts. */
    Optional<Hosting.Started> hosted() {
        return Optional.ofNullable(started);
    }

    /** Leaves any server and stops a hosted one. */
    CompletableFuture<Void> leave() {
        session.close();
        errand.cancel();
        inviter = "";
        dialled = "";
        Hosting stopping = hosting;
        hosting = null;
        started = null;
        stops++;
        return stopping == null ? CompletableFuture.completedFuture(null) : stopping.stop();
    }

    private boolean host(boolean open, String typedPort) {
        OptionalInt port = Plain.number(typedPort.strip(), 0, MAX_PORT);
        if (port.isEmpty()) {
            hostForm.fail(say("lobby.host.badPort", MAX_PORT));
            return false;
        }
        start(open, port.getAsInt(), hostForm::fail);
        return true;
    }

    /** A link names its port, so any will do if the usual one is taken. */
    private boolean invite(String name) {
        if (name.isBlank()) {
            inviteForm.fail(say("lobby.invite.noName"));
            return false;
        }
        inviter = name;
        errand.invite();
        int attempt = stops;
        start(true, Protocol.DEFAULT_PORT, taken -> {
            if (attempt == stops) {
                start(true, 0, inviteForm::fail);
            }
        });
        return true;
    }

    private void start(boolean open, int port, Consumer<String> failed) {
        int attempt = stops;
        hosting = new Hosting(
                dataFolder,
                open,
                port,
                server -> {
                    if (attempt == stops) {
                        started = server;
                        session.connect(servers.apply(server.address()), "");
                    }
                },
                reason -> failed.accept(
                        say("lobby.host.failed", session.translator().translate(reason))));
    }

    private boolean join(String typed) {
        String[] parts = typed.strip().split(Protocol.JOIN, 2);
        // A browser takes a link with no port to mean its scheme's.
        String place = parts.length == 1
                ? parts[0]
                : parts[0].replaceFirst("^(https://[^/]*[^/\\d:]\\d*)/$", "$1:443")
                        .replaceFirst("^(http://[^/]*[^/\\d:]\\d*)/$", "$1:80");
        try {
            session.connect(servers.apply(ServerAddress.parse(place)), "");
        } catch (IllegalArgumentException e) {
            joinForm.fail(session.translator().translate(String.valueOf(e.getMessage())));
            return false;
        }
        dialled = place;
        if (parts.length > 1) {
            errand.join(parts[1]);
        }
        return true;
    }
}
