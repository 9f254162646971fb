package org.gemcade.games.maze;

import org.gemcade.engine.Game;
import org.gemcade.engine.Internal;
import org.gemcade.engine.Round;
import org.gemcade.engine.Searches;
import org.gemcade.engine.View;
import org.gemcade.games.maze.rules.MazeRound;
import org.gemcade.games.maze.view.MazeView;

/**
 * One race that a server runs, as a game for a panel. It stands here to share the maze's phrases.
 *
 * @hidden
 */
@Internal
public final class LiveMazeGame implements Game {
    private final MazeRound round;

    /** Creates the game of a race under way. */
    public LiveMazeGame(MazeRound round) {
        this.round = round;
    }

    @Override
    public String id() {
        return "maze";
    }

    /** Returns the one round that there is; its seed stays with the server. */
    @Override
    public Round start(long seed) {
        return round;
    }

    @Override
    public View view(Round started, Searches searches) {
        return new MazeView(round);
    }

    @Override
    public boolean isLive() {
        return true;
    }
}
