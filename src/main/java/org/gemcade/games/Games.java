package org.gemcade.games;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.gemcade.engine.Game;
import org.gemcade.engine.Internal;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.BadValue;
import org.gemcade.engine.io.Plain;
import org.gemcade.engine.io.SetupText;
import org.gemcade.games.connect4.ConnectFourGame;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.match3.Match3Game;
import org.gemcade.games.maze.MazeGame;
import org.gemcade.games.moles.MoleGame;

/**
 * The one list of games, and the way from a setup such as {@code "gems level=4 lives=7"} to a game and back.
 *
 * @since 0.2.0
 */
public final class Games {
    private Games() {}

    /**
     * Returns the games that come with Gemcade. A new one is one more line here.
     *
     * @hidden
     */
    @Internal
    public static List<Game> builtIn() {
        List<Game> games = new ArrayList<>();
        games.add(new GemGame());
        games.add(new MoleGame());
        games.add(new Match3Game());
        games.add(new ConnectFourGame());
        games.add(new MazeGame());
        return List.copyOf(games);
    }

    /**
     * Returns every game with its default options: the built-in ones, then any that {@code ServiceLoader} finds for
     * {@link Game}. One that cannot be loaded, or whose id is taken or is no single word, is logged and left out.
     */
    public static List<Game> all() {
        return InstalledGames.after(builtIn());
    }

    /**
     * Returns the game that a setup describes: an id, then {@code name=value} for any of its options. A value with
     * spaces stands in double quotes.
     *
     * @throws IllegalArgumentException if there is no such game, option or value, with a message fit to show
     */
    public static Game parse(String setup) {
        String id = SetupText.parse(setup).id();
        List<Game> builtIn = builtIn();
        return parse(
                setup,
                builtIn.stream().anyMatch(game -> game.id().equalsIgnoreCase(id))
                        ? builtIn
                        : InstalledGames.after(builtIn));
    }

    /**
     * Returns the one of some games that a setup describes.
     *
     * @hidden
     */
    @Internal
    public static Game parse(String setup, List<Game> games) {
        SetupText text = SetupText.parse(setup);
        Game game = find(text.id(), games);
        return game.withSetup(game.currentSetup().with(text.values()));
    }

    /**
     * Returns the one of some games that has an id, such as a replay's or a saved round's.
     *
     * @throws IllegalArgumentException if none has, with a message fit to show
     */
    public static Game find(String id, List<Game> games) {
        return games.stream()
                .filter(game -> game.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new BadValue(Text.of(
                        "error.game",
                        Plain.quote(id),
                        games.stream().map(Game::id).collect(Collectors.joining(", ")))));
    }

    /** Returns a game's setup. It holds declared options alone, and so no level, campaign or art of a host's own. */
    public static String setupOf(Game game) {
        return (game.id() + " " + game.currentSetup()).strip();
    }
}
