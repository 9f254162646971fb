package org.gemcade.web.substitute;

import org.gemcade.engine.Search;
import org.gemcade.games.connect4.board.Board;
import org.gemcade.games.connect4.solver.Brain;

/** A perfect player that knows no board, so that the game refuses the skill and analyses by looking ahead. */
public final class Perfect implements Brain {
    /** Creates the player. */
    public Perfect() {}

    /** Tells that no size is known. */
    public static boolean playsOn(int rows, int columns) {
        return false;
    }

    @Override
    public Search<Decision> think(Board board) {
        throw new UnsupportedOperationException("The browser has no perfect player");
    }
}
