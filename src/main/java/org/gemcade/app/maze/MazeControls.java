package org.gemcade.app.maze;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import javax.swing.JComponent;
import javax.swing.JMenu;
import org.gemcade.app.controls.Controls;
import org.gemcade.app.controls.Form;
import org.gemcade.app.controls.Host;
import org.gemcade.app.lobby.LobbyWindow;
import org.gemcade.app.lobby.parts.Paragraph;
import org.gemcade.app.ui.Choice;
import org.gemcade.app.ui.Command;
import org.gemcade.app.ui.Menus;
import org.gemcade.engine.Game;
import org.gemcade.games.maze.MazeGame;

/** The maze's part of the control panel: the offline game's options, and the two ways to race online. */
public final class MazeControls implements Controls {
    private static final int DEMO = 0;
    private static final List<String> MODES = List.of("Demo", "Race one bot", "Race two bots", "Race three bots");

    private final Host host;
    private final Form form = new Form();
    private final Choice<Integer> bots;
    private final Choice<Boolean> revealed;
    private final Command hostGame;
    private final Command join;
    private final MazeGame original;

    /** Creates the controls, set to a game. A seed that it has stays for every round. */
    public MazeControls(Host host, MazeGame game) {
        this.host = host;
        original = game;
        bots = host.choice(List.of(DEMO, 1, 2, 3), MODES::get, any -> play());
        revealed = host.choice(List.of(false, true), shown -> shown ? "Revealed" : "Hidden", any -> play());
        hostGame = new Command("&Host a game…", () -> LobbyWindow.host(host.panel()));
        join = new Command("&Join…", () -> LobbyWindow.join(host.panel()));
        form.heading("Offline").row("Play", bots).row("Portals", revealed);
        form.heading("Online").across(hostGame.button()).across(join.button());
        form.across(Paragraph.soft("Race up to three other people, with rooms, chat and a leaderboard."));
        adopt(game);
    }

    /** Returns the race against three bots, on a seed if there is one. */
    public static MazeGame standard(OptionalLong seed) {
        return seed.isPresent() ? new MazeGame().withSeed(seed.getAsLong()) : new MazeGame();
    }

    @Override
    public JComponent component() {
        return form;
    }

    @Override
    public MazeGame game() {
        return bots.value() == DEMO
                ? original.withDemo().withPortalsRevealed(revealed.value())
                : original.withBots(bots.value());
    }

    @Override
    public void adopt(Game game) {
        MazeGame maze = (MazeGame) game;
        bots.setValue(maze.bots());
        revealed.setValue(maze.revealsPortals());
        revealed.setEnabled(maze.isDemo());
    }

    @Override
    public List<JMenu> menus() {
        return List.of(Menus.of("&Online", hostGame, join));
    }

    @Override
    public Optional<String> subtitle() {
        return Optional.of("Magic Maze");
    }

    private void play() {
        MazeGame game = game();
        adopt(game);
        host.play(game);
    }
}
