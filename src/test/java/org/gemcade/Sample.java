package org.gemcade;

import java.time.Duration;
import org.gemcade.engine.Game;
import org.gemcade.games.connect4.ConnectFourGame;
import org.gemcade.games.connect4.Skill;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.match3.Match3Game;
import org.gemcade.games.maze.MazeGame;
import org.gemcade.games.moles.MoleGame;

/** Each game with a fixed seed, for tests that must hold for all of them. */
enum Sample {
    GEMS,
    MOLES,
    MATCH3,
    CONNECT4,
    MAZE;

    private static final long SEED = 11;

    /** Returns the game with rounds of a length, where it has that option. */
    private Game lasting(Duration limit) {
        return switch (this) {
            case GEMS -> new GemGame().withLevelNumber(20).withLives(99).withTimeLimit(limit);
            case MOLES ->
                new MoleGame()
                        .withSeed(SEED)
                        .withInterval(Duration.ofMillis(400))
                        .withTimeLimit(limit);
            case MATCH3 -> new Match3Game().withSeed(SEED).withTimeLimit(limit);
            case CONNECT4 -> new ConnectFourGame().withSeed(SEED).withoutComputer();
            case MAZE -> new MazeGame().withSeed(SEED).withBots(3);
        };
    }

    /** Returns the game with rounds that are soon over. */
    Game brief() {
        return lasting(Duration.ofSeconds(20));
    }

    /** Returns the game with rounds of up to an hour, and an opponent that thinks on a thread where it has one. */
    Game contested() {
        return switch (this) {
            // The monsters and the last gem are walled in, so that nothing ends the round.
            case GEMS -> Gestures.game("time: none", "pgogtozoxcoo", "goxiiixgxoro", "ogohkdotx>og");
            case CONNECT4 -> new ConnectFourGame().withSeed(SEED).withComputer(Skill.MEDIUM);
            default -> lasting(Duration.ofHours(1));
        };
    }
}
