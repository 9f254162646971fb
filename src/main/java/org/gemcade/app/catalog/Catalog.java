package org.gemcade.app.catalog;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.gemcade.app.connect4.ConnectFourControls;
import org.gemcade.app.controls.Form;
import org.gemcade.app.controls.GameControls;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.controls.OptionControls;
import org.gemcade.app.gems.GemControls;
import org.gemcade.app.maze.MazeControls;
import org.gemcade.engine.Game;
import org.gemcade.engine.Replay;
import org.gemcade.engine.ReplayCheck;
import org.gemcade.engine.io.TextFiles;
import org.gemcade.games.Games;
import org.gemcade.games.connect4.ConnectFourGame;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.maze.MazeGame;

/** The games that the launcher and the command line offer, and the controls for each. */
public record Catalog(List<Game> games) {
    /** Returns the built-in games and any that are installed beside them, in the order of the chooser. */
    public static Catalog standard() {
        return new Catalog(Games.all());
    }

    /** Returns new controls, set to a game. Most games need none but those that their options give. */
    public static GameControls controlsFor(LauncherServices services, Game game) {
        if (game instanceof GemGame gems) {
            return new GemControls(services, gems);
        }
        if (game instanceof ConnectFourGame) {
            return ConnectFourControls.of(services, game);
        }
        return game instanceof MazeGame
                ? new MazeControls(services, game)
                : new OptionControls(services, game, new Form(services.widgets()), "launcher.rules")
                        .followingLevels()
                        .askingBeforePointsAreLost();
    }

    /**
     * Returns the game to play after a replay: with the options that it recorded, and with today's rules.
     *
     * @throws IOException if the game, its rules or its options are unknown here, or it is too much work; the message names {@code file}
     */
    public Game gameOf(Replay replay, Path file) throws IOException {
        try {
            Game game = Games.find(replay.gameId(), games);
            // Not run: setting it up is enough to refuse a replay that is past the limit on work.
            ReplayCheck unused = new ReplayCheck(replay, game);
            Game recorded = game.withOptions(replay.configure(game).options());
            // What was that round's alone, such as a day's puzzle, is no part of the setup.
            return recorded.withSetup(recorded.currentSetup());
        } catch (IllegalArgumentException e) {
            throw TextFiles.failure(file.toString(), e);
        }
    }
}
