package org.gemcade.app.lobby;

import static org.gemcade.app.text.Wording.say;

import java.awt.datatransfer.StringSelection;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.gemcade.app.lobby.parts.Styles;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.Glyph;
import org.gemcade.app.ui.SvgIcon;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.games.maze.MazeGame;
import org.gemcade.online.client.lobby.ClientSession;
import org.gemcade.online.client.lobby.Server;
import org.gemcade.online.protocol.Notice;

/** The line above every page: which server this is, and who is signed in. */
final class Header extends JPanel {
    private static final int PICTURE_SIZE = 38;

    private final JLabel server = Styles.soft("");
    private final JLabel name = Styles.label("", "font: bold");
    private final JLabel score = Styles.soft("");
    private final JButton copy;
    private final JButton logOut;
    private final JButton disconnect;
    private String invitation = "";

    Header(ClientSession session, Runnable onLogOut, Runnable onDisconnect) {
        super(new MigLayout("insets 10 14 10 12, fillx, hidemode 3, gap 10 0", "[][grow][right][]"));
        copy = new Command(say("lobby.server.copy"), this::copy)
                .glyph(Glyph.COPY)
                .iconButton();
        logOut = Styles.button(say("lobby.logOut"), onLogOut);
        disconnect = Styles.button(say("lobby.server.disconnect"), onDisconnect);
        add(new JLabel(SvgIcon.of(Sprite.resource(MazeGame.class, "picture.svg"), PICTURE_SIZE)), "cell 0 0 1 2");
        add(Styles.title(say("lobby.game")), "cell 1 0");
        add(server, "cell 1 1, wmin 0, height 24!");
        add(copy, "cell 1 1, gapleft 2, height 24!");
        add(name, "cell 2 0, aligny bottom");
        add(score, "cell 2 1");
        add(logOut, "cell 3 0 1 2");
        add(disconnect, "cell 3 0 1 2");

        session.on(Notice.SignedIn.class, player -> {
            name.setText(player.guest() ? say("lobby.guest", player.name()) : player.name());
            showScore(player.score());
            showPlayer(true);
        });
        session.on(Notice.SignedOut.class, nobody -> showPlayer(false));
        session.on(Notice.Profile.class, profile -> showScore(profile.score()));
        session.on(
                Notice.InRoom.class,
                room -> room.members().stream()
                        .filter(member -> session.isOwn(member.player()))
                        .forEach(own -> showScore(own.score())));
        showNoServer();
    }

    void showNoServer() {
        server.setText(say("lobby.server.none"));
        copy.setVisible(false);
        disconnect.setVisible(false);
        showPlayer(false);
    }

    void showServer(Server address, Optional<Hosting.Started> hosted) {
        invitation = hosted.map(own -> own.invitations().get(0)).orElse(address.toString());
        server.setText(hosted.flatMap(own ->
                        own.invitations().stream().reduce((one, other) -> say("lobby.server.either", one, other)))
                .map(addresses -> say("lobby.server.hosting", addresses))
                .orElse(say("lobby.server.connected", address)));
        copy.setVisible(true);
        disconnect.setText(hosted.isPresent() ? say("lobby.host.stop") : say("lobby.server.disconnect"));
        disconnect.setVisible(true);
    }

    void showOutage(Server address) {
        server.setText(say("lobby.server.away", address));
        showPlayer(false);
    }

    private void showPlayer(boolean signedIn) {
        List.of(name, score, logOut).forEach(part -> part.setVisible(signedIn));
    }

    private void showScore(int points) {
        score.setText(say("lobby.points", points));
    }

    private void copy() {
        getToolkit().getSystemClipboard().setContents(new StringSelection(invitation), null);
    }
}
