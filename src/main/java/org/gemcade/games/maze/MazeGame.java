package org.gemcade.games.maze;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gemcade.engine.Button;
import org.gemcade.engine.Game;
import org.gemcade.engine.Option;
import org.gemcade.engine.Round;
import org.gemcade.engine.Searches;
import org.gemcade.engine.Setup;
import org.gemcade.engine.View;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.io.ValueRule;
import org.gemcade.games.maze.rules.BotRace;
import org.gemcade.games.maze.rules.BotSkill;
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

    private static final int DEMO = 0;
    private static final Option BOTS = Option.number("bots", DEMO, MAX_BOTS, MAX_BOTS)
            .withSpelling("demo", MazeGame::botsOfDemo)
            .withPhrase("maze.option.bots");
    private static final Option REVEALED =
            Option.flag("revealed").withCondition(BOTS, DEMO).withSharedScores().withPhrase("maze.option.revealed");

    private static final Option SKILL = Option.choice("skill", List.of("easy", "medium", "hard"), "medium")
            .withExclusion(BOTS, DEMO)
            .asLater()
            .withPhrase("maze.option.skill");
    private static final Option MARKS =
            Option.flag("marks").withExclusion(BOTS, DEMO).asLater().withPhrase("maze.option.marks");

    private final Setup setup;

    /** Creates a race against three bots, on a new maze each round. */
    public MazeGame() {
        this(Setup.of(BOTS, SKILL, MARKS, REVEALED, Option.SEED));
    }

    private MazeGame(Setup setup) {
        this.setup = setup;
    }

    /**
     * Returns a race against one to three bots.
     *
     * @throws IllegalArgumentException for any other number
     */
    public MazeGame withBots(int bots) {
        if (bots < 1 || bots > MAX_BOTS) {
            throw new IllegalArgumentException("A race takes 1 to " + MAX_BOTS + " bots, not " + bots);
        }
        return withSetup(setup.with(BOTS, bots));
    }

    /** Returns the demo: the player alone, with no clock and with a lesson beside the board. */
    public MazeGame withDemo() {
        return withSetup(setup.with(BOTS, DEMO));
    }

    /** Returns this game with the demo's portals showing their targets from the start, or not. A race never shows them. */
    public MazeGame withPortalsRevealed(boolean revealed) {
        return withSetup(setup.with(REVEALED, revealed));
    }

    /** Returns this game with the same maze, and the same bots, in every round. */
    public MazeGame withSeed(long seed) {
        return withSetup(setup.with(Option.SEED, seed));
    }

    /** Returns how many bots race, which is 0 in the demo. */
    public int bots() {
        return setup.number(BOTS);
    }

    /** Tells whether this is the demo. */
    public boolean isDemo() {
        return bots() == DEMO;
    }

    /** Tells whether rounds start with the portals revealed. */
    public boolean revealsPortals() {
        return isDemo() && setup.number(REVEALED) == 1;
    }

    @Override
    public String id() {
        return "maze";
    }

    @Override
    public Round start(long seed) {
        BotSkill skill = BotSkill.valueOf(setup.get(SKILL).toUpperCase(Locale.ROOT));
        return isDemo() ? new Demo(seed, revealsPortals()) : new BotRace(bots(), skill, setup.number(MARKS) == 1, seed);
    }

    @Override
    public View view(Round round, Searches searches) {
        return new MazeView((MazeRound) round);
    }

    @Override
    public Set<Button> buttons() {
        return isDemo() ? Set.of(Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT, Button.HINT) : Button.ARROWS;
    }

    @Override
    public Setup currentSetup() {
        return setup;
    }

    @Override
    public MazeGame withSetup(Setup changed) {
        return new MazeGame(setup.with(changed));
    }

    @Override
    public MazeGame withOptions(Map<String, String> options) {
        return (MazeGame) Game.super.withOptions(options);
    }

    @Override
    public Optional<Sprite> chooserPicture() {
        return Optional.of(Sprite.resource(MazeGame.class, "picture.svg"));
    }

    /** The demo has no score. */
    @Override
    public Optional<String> scoreKey() {
        return isDemo() ? Optional.empty() : Game.super.scoreKey();
    }

    /** As with HTML's own flags, {@code demo} means yes with any value but a no. */
    private static String botsOfDemo(String typed) {
        return ValueRule.flag().clean(typed).equals(Optional.of(ValueRule.OFF)) ? "" : String.valueOf(DEMO);
    }
}
