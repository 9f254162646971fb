package org.gemcade.app.catalog;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.gemcade.app.connect4.ConnectFourControls;
import org.gemcade.app.gems.GemControls;
import org.gemcade.app.match3.Match3Controls;
import org.gemcade.app.maze.MazeControls;
import org.gemcade.app.moles.MoleControls;
import org.gemcade.engine.Game;
import org.gemcade.engine.Replay;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.io.Plain;
import org.gemcade.engine.io.TextFiles;
import org.gemcade.games.connect4.ConnectFourGame;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.match3.Match3Game;
import org.gemcade.games.maze.MazeGame;
import org.gemcade.games.moles.MoleGame;

/** Maps a game's id to all that the launcher and the command line need. A new game is one more listing here. */
public record Catalog(List<Listing<?>> listings) {
    /** Returns the games that come with Gemcade, in the order of the chooser. */
    public static Catalog standard() {
        return new Catalog(List.of(
                new Listing<>(
                        "gems",
                        "Gems",
                        Sprite.resource(GemGame.class, "item/gem.svg"),
                        GemGame.class,
                        GemControls::standard,
                        GemControls::new),
                new Listing<>(
                        "moles",
                        "Moles",
                        Sprite.resource(MoleGame.class, "picture.svg"),
                        MoleGame.class,
                        MoleControls::standard,
                        MoleControls::new),
                new Listing<>(
                        "match3",
                        "Match-3",
                        Sprite.resource(Match3Game.class, "picture.svg"),
                        Match3Game.class,
                        Match3Controls::standard,
                        Match3Controls::new),
                new Listing<>(
                        "connect4",
                        "Four",
                        Sprite.resource(ConnectFourGame.class, "picture.svg"),
                        ConnectFourGame.class,
                        ConnectFourControls::standard,
                        ConnectFourControls::new),
                new Listing<>(
                        "maze",
                        "Maze",
                        Sprite.resource(MazeGame.class, "picture.svg"),
                        MazeGame.class,
                        MazeControls::standard,
                        MazeControls::new)));
    }

    /** Returns every game's id. */
    public List<String> ids() {
        return listings.stream().map(Listing::id).toList();
    }

    /**
     * Returns the listing with an id.
     *
     * @throws IllegalArgumentException if there is none, with a message fit to show
     */
    public Listing<?> find(String id) {
        return listings.stream()
                .filter(listing -> listing.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "there is no game called " + Plain.quote(id) + "; the games are: " + String.join(", ", ids())));
    }

    /**
     * Returns the game that a replay recorded, with its options.
     *
     * @throws IOException if the game, its rules or its options are unknown here; the message names {@code file}
     */
    public Game gameOf(Replay replay, Path file) throws IOException {
        try {
            return replay.configure(find(replay.gameId()).game());
        } catch (IllegalArgumentException e) {
            throw TextFiles.failure(file.toString(), e);
        }
    }
}
