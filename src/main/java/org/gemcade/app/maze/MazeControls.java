package org.gemcade.app.maze;

import java.util.List;
import javax.swing.JComponent;
import javax.swing.JMenu;
import org.gemcade.app.controls.Form;
import org.gemcade.app.controls.GameControls;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.controls.OptionControls;
import org.gemcade.app.lobby.LobbyWindow;
import org.gemcade.app.lobby.Purpose;
import org.gemcade.app.lobby.parts.Paragraph;
import org.gemcade.app.lobby.parts.Styles;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.Menus;
import org.gemcade.engine.Game;

/** The maze's part of the control panel: the offline game's options, and the ways to race online. */
public final class MazeControls implements GameControls {
    private final OptionControls options;
    private final Command invite;
    private final Command hostGame;
    private final Command join;

    /** Creates the controls, set to a game. A seed that it has stays for every round. */
    public MazeControls(LauncherServices services, Game game) {
        Form form = new Form();
        options = new OptionControls(services, game, form, "Offline");
        invite = new Command("&Invite friends…", () -> LobbyWindow.open(services.panel(), Purpose.INVITE));
        hostGame = new Command("&Host a game…", () -> LobbyWindow.open(services.panel(), Purpose.HOST));
        join = new Command("&Join…", () -> LobbyWindow.open(services.panel(), Purpose.JOIN));

        form.heading("Online")
                .across(Styles.classed(invite.button(), "primary"))
                .across(hostGame.button())
                .across(join.button());
        form.across(Paragraph.soft("Race up to three other people. Your friends need only a browser."));
    }

    @Override
    public JComponent component() {
        return options.component();
    }

    @Override
    public Game game() {
        return options.game();
    }

    @Override
    public void adopt(Game game) {
        options.adopt(game);
    }

    @Override
    public List<JMenu> menus() {
        return List.of(Menus.of("&Online", invite, hostGame, join));
    }
}
