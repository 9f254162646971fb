package org.gemcade.games.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.ArrayList;
import java.util.List;
import java.util.ResourceBundle;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gemcade.engine.Direction;
import org.gemcade.engine.View;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Pen;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.io.Resources;
import org.gemcade.engine.io.SvgSheet;
import org.gemcade.games.maze.rules.Routes;
import org.gemcade.games.maze.view.MazeView;
import org.junit.jupiter.api.Test;

class MazeViewTest {
    private static final long SEED = 11;

    private record Drawn(String sprite, Box box, double opacity) {}

    /** Notes what is drawn. */
    private static final class Sheet implements Surface {
        private final List<Drawn> sprites = new ArrayList<>();
        private final List<String> words = new ArrayList<>();

        @Override
        public void sprite(Sprite sprite, Box box, double scale, double opacity) {
            assertThatCode(() -> Resources.open(sprite.anchor().orElseThrow(), sprite.source())
                            .close())
                    .doesNotThrowAnyException();
            sprites.add(new Drawn(SvgSheet.id(sprite.source()).orElse(sprite.source()), box, opacity));
        }

        @Override
        public void rect(Box box, int radius, int colour) {}

        @Override
        public void text(String text, int x, int centreY, Pen pen) {
            words.add(text);
        }

        @Override
        public int textWidth(String text, Pen pen) {
            return text.length() * pen.size() / 2;
        }

        @Override
        public void clip(Box box) {}

        List<Drawn> all(String prefix) {
            return sprites.stream()
                    .filter(drawn -> drawn.sprite().startsWith(prefix))
                    .toList();
        }
    }

    private static Sheet draw(Play play, int width, int height) {
        View view = new MazeView(play.round());
        IntStream.range(0, 60).forEach(tick -> view.tick());
        ResourceBundle phrases = ResourceBundle.getBundle("org.gemcade.games.maze.phrases");
        Sheet sheet = new Sheet();
        view.draw(
                sheet,
                new Stage(
                        new Box(0, 0, width, height),
                        13,
                        false,
                        key -> key.startsWith("maze.") ? phrases.getString(key) : key));
        return sheet;
    }

    @Test
    void theWholeBoardAndTheRankingFitWideAndTallPanels() {
        for (Box area : List.of(new Box(0, 0, 760, 540), new Box(0, 0, 400, 700))) {
            Sheet sheet = draw(new Play(new MazeGame(), SEED), area.width(), area.height());
            assertThat(sheet.all("wall"))
                    .hasSize(25)
                    .allMatch(wall -> wall.box().intersection(area).equals(wall.box()));
            assertThat(sheet.words).contains("You", "Bolt");
        }
    }

    @Test
    void anySizeDraws() {
        for (int side = 0; side < 60; side += 3) {
            assertThat(draw(new Play(new MazeGame(), SEED), side, 60 - side).all("miner"))
                    .isNotEmpty();
        }
    }

    @Test
    void aSmallScreenFollowsThePlayerWithLargeCellsAndKeepsTheLesson() {
        List<Direction> route = Routes.toGoal(SEED);
        for (Box area : List.of(new Box(0, 0, 340, 400), new Box(0, 0, 400, 250))) {
            for (int moves = 0; moves < route.size(); moves += 4) {
                Play play = new Play(new MazeGame().withDemo(), SEED).walk(route.subList(0, moves));
                Sheet sheet = draw(play, area.width(), area.height());

                assertThat(sheet.all("portal"))
                        .filteredOn(portal -> portal.opacity() == 1)
                        .hasSize(4)
                        .allMatch(own -> own.box().width() >= 20
                                && own.box().intersection(area).equals(own.box()));
                assertThat(sheet.words).contains("Pick a corner");
            }
        }
    }

    @Test
    void aSmallScreenKeepsTheRanking() {
        assertThat(draw(new Play(new MazeGame(), SEED), 240, 150).words).contains("You", "Bolt");
    }

    @Test
    void fourRacersOnOneCellHaveTheirOwnShapesAndSpots() {
        Sheet sheet = draw(new Play(new MazeGame(), SEED), 760, 540);
        assertThat(Stream.of("miner", "cat", "rabbit", "robot")
                        .map(name -> sheet.all(name).get(1).box()))
                .doesNotHaveDuplicates();
    }

    @Test
    void portalsAllLookAlikeUntilRevealed() {
        MazeGame demo = new MazeGame().withDemo();
        assertThat(draw(new Play(demo, SEED), 760, 540).all("portal")).hasSize(96);
        Sheet revealed = draw(new Play(demo.withPortalsRevealed(true), SEED), 760, 540);
        assertThat(revealed.all("portal")).isEmpty();
        assertThat(revealed.all("way-right")).hasSize(20);
        assertThat(revealed.all("way-up-right")).hasSize(16);
    }

    @Test
    void aLevelFadesOnlyOnceEveryoneHasLeftIt() {
        List<Direction> twoLevels = Routes.toGoal(SEED).subList(0, 8);
        assertThat(draw(new Play(new MazeGame().withDemo(), SEED).walk(twoLevels), 760, 540)
                        .all("wall"))
                .filteredOn(wall -> wall.opacity() < 1)
                .hasSize(3);
        Play race = new Play(new MazeGame(), SEED).ticks(600);
        assertThat(race.round().entrants().get(1).racer().level()).isPositive();
        assertThat(draw(race, 760, 540).all("wall")).allMatch(wall -> wall.opacity() == 1);
    }

    @Test
    void theCountdownShowsItsSecond() {
        Sheet sheet = draw(new Play(new MazeGame(), SEED).ticks(70), 760, 540);
        assertThat(sheet.words).last().isEqualTo("2");
    }
}
