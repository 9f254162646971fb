package org.gemcade.games.match3;

import java.util.List;
import java.util.Optional;
import org.gemcade.engine.Game;
import org.gemcade.engine.LevelSeries;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.match3.rules.Goal;
import org.gemcade.games.match3.rules.GoalBoard;
import org.gemcade.games.match3.view.GoalPictures;

/** The boards with goals, as a campaign of four worlds. */
record GoalSeries(Match3Game game, int current, List<GoalBoard> boards) implements LevelSeries {
    private static final int BOARDS_PER_WORLD = 5;

    @Override
    public int size() {
        return boards.size();
    }

    @Override
    public Game game(int number) {
        return game.atBoard(number);
    }

    @Override
    public String key(int number) {
        return "match3-" + number;
    }

    @Override
    public Text title(int number) {
        return GoalPictures.title(number);
    }

    @Override
    public String world(int number) {
        return "match3.goals.world." + worldOf(number);
    }

    @Override
    public Text worldName(int number) {
        return Text.of(world(number));
    }

    @Override
    public Optional<Text> challenge(int number) {
        return Optional.of(Goal.challenge(boards.get(number - 1)));
    }

    @Override
    public void drawPicture(int number, Surface surface, Stage stage) {
        GoalPictures.draw(boards.get(number - 1), surface, stage);
    }

    @Override
    public void drawGround(int number, Surface surface, Box box, int cellSize) {
        GoalPictures.drawGround(worldOf(number), surface, box, cellSize);
    }

    @Override
    public void drawEmblem(int number, Surface surface, Box box) {
        surface.sprite(GoalPictures.emblem(worldOf(number)), box);
    }

    private static int worldOf(int number) {
        return (number - 1) / BOARDS_PER_WORLD;
    }
}
