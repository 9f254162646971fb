package org.gemcade.games.maze;

import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.gemcade.engine.Button;
import org.gemcade.engine.Game;
import org.gemcade.engine.Round;
import org.gemcade.engine.Searches;
import org.gemcade.engine.View;
import org.gemcade.engine.io.Options;
import org.gemcade.games.maze.rules.BotRace;
import org.gemcade.games.maze.rules.Demo;
import org.gemcade.games.maze.rules.MazeRound;
import org.gemcade.games.maze.rules.Race;
import org.gemcade.games.maze.view.MazeView;

/**
 * Magic Maze offline: a race against bots through portals that give no hint of where they lead, or a demo that teaches
 * it. Immutable: each {@code with} method returns a changed copy.
 */
public final class MazeGame implements Game {
    /** The most bots in a race. */
    public static final int MAX_BOTS = Race.MAX_RACERS - 1;

    private final int bots;
    private final boolean revealed;
    private final OptionalLong seed;

    /** Creates a race against three bots, on a new maze each round. */
    public MazeGame() {
        this(MAX_BOTS, false, OptionalLong.empty());
    }

    private MazeGame(int bots, boolean revealed, OptionalLong seed) {
        this.bots = bots;
        this.revealed = revealed;
        this.seed = seed;
    }

    /**
     * Returns a race against one to three bots, which know only the portals that they have tried.
     *
     * @throws IllegalArgumentException for any other number
     */
    public MazeGame withBots(int bots) {
        if (bots < 1 || bots > MAX_BOTS) {
            throw new IllegalArgumentException("A race takes 1 to " + MAX_BOTS + " bots, not " + bots);
        }
        return new MazeGame(bots, revealed, seed);
    }

    /** Returns the demo: the player alone, with no clock and with a lesson beside the board. */
    public MazeGame withDemo() {
        return new MazeGame(0, revealed, seed);
    }

    /** Returns this game with the demo's portals showing their targets from the start, or not. A race never shows them. */
    public MazeGame withPortalsRevealed(boolean revealed) {
        return new MazeGame(bots, revealed, seed);
    }

    /** Returns this game with the same maze, and the same bots, in every round. */
    public MazeGame withSeed(long seed) {
        return new MazeGame(bots, revealed, OptionalLong.of(seed));
    }

    /** Returns how many bots race, which is 0 in the demo. */
    public int bots() {
        return bots;
    }

    /** Tells whether this is the demo. */
    public boolean isDemo() {
        return bots == 0;
    }

    /** Tells whether rounds start with the portals revealed. */
    public boolean revealsPortals() {
        return isDemo() && revealed;
    }

    @Override
    public String id() {
        return "maze";
    }

    @Override
    public Round start(long seed) {
        return isDemo() ? new Demo(seed, revealed) : new BotRace(bots, seed);
    }

    @Override
    public View view(Round round, Searches searches) {
        return new MazeView((MazeRound) round);
    }

    @Override
    public OptionalLong seed() {
        return seed;
    }

    @Override
    public Set<Button> buttons() {
        return isDemo() ? Set.of(Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT, Button.HINT) : Button.ARROWS;
    }

    @Override
    public Map<String, String> options() {
        return Map.of("bots", String.valueOf(bots), "revealed", revealsPortals() ? "1" : "0");
    }

    @Override
    public MazeGame withOptions(Map<String, String> options) {
        Options recorded = new Options(options);
        return new MazeGame(recorded.number("bots", 0, MAX_BOTS), recorded.number("revealed", 0, 1) == 1, seed);
    }
}
