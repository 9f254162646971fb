package org.gemcade.app.maze;

import static org.gemcade.app.text.Wording.say;

import java.util.List;
import javax.swing.JComponent;
import javax.swing.JMenu;
import org.gemcade.app.controls.Form;
import org.gemcade.app.controls.GameControls;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.controls.OptionControls;
import org.gemcade.app.controls.SidebarWidgets;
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
        SidebarWidgets widgets = services.widgets();
        Form form = new Form(widgets);
        options = new OptionControls(services, game, form, "launcher.maze.offline");
        invite = widgets.command("launcher.maze.invite", () -> LobbyWindow.open(services.panel(), Purpose.INVITE));
        hostGame = widgets.command("launcher.maze.host", () -> LobbyWindow.open(services.panel(), Purpose.HOST));
        join = widgets.command("launcher.maze.join", () -> LobbyWindow.open(services.panel(), Purpose.JOIN));

        form.heading("launcher.maze.online")
                .across(Styles.classed(invite.button(), "primary"))
                .across(hostGame.button())
                .across(join.button());
        Paragraph about = Paragraph.soft("");
        widgets.worded(() -> about.setText(say("launcher.maze.about")));
        form.across(about);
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
        return List.of(Menus.of(say("launcher.menu.online"), invite, hostGame, join));
    }
}
