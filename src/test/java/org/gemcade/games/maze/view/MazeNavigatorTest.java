package org.gemcade.games.maze.view;

import static org.assertj.core.api.Assertions.assertThat;

import org.gemcade.engine.Cell;
import org.gemcade.engine.Game;
import org.gemcade.engine.Phase;
import org.gemcade.engine.Replay;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.session.Touchscreen;
import org.gemcade.games.maze.MazeGame;
import org.gemcade.games.maze.rules.Board;
import org.gemcade.games.maze.rules.MazeRound;
import org.gemcade.games.maze.rules.Portals;
import org.gemcade.games.maze.rules.Race;
import org.gemcade.games.maze.rules.Racer;
import org.gemcade.games.maze.rules.Walker;
import org.junit.jupiter.api.Test;

class MazeNavigatorTest {
    private static final long SEED = 7;

    private Touchscreen screen = start(new MazeGame().withDemo());

    private static Touchscreen start(MazeGame game) {
        Touchscreen started = new Touchscreen(game.withSeed(SEED), 640, 480);
        started.statusBar = false;
        started.session.start();
        return started.ticks(10);
    }

    private Box box(Cell cell) {
        return new Layout(
                        screen.stage().withArea(screen.area.inset(10)),
                        ((MazeRound) screen.session.round()).own().walker())
                .box(cell);
    }

    private Racer racer() {
        return ((MazeRound) screen.session.round()).own().racer();
    }

    /** Ticks as a front end does: only while something moves. */
    private void settle() {
        for (int tick = 0; tick < 1000 && screen.session.needsTicks(); tick++) {
            screen.session.tick();
        }
        assertThat(screen.draw().session.needsTicks()).isFalse();
    }

    @Test
    void everyCellOfTheAreaIsReachedFromEveryOtherWithoutEnteringAPortal() {
        for (int pair = 0; pair < 25 * 25; pair++) {
            for (int index : new int[] {pair / 25, pair % 25}) {
                Cell cell = new Cell(index % 5, index / 5);
                if (!Board.isPortal(cell)) {
                    Racer before = racer();
                    screen.session
                            .router()
                            .pointerDown(box(cell).centreX(), box(cell).centreY());
                    screen.session.router().pointerUp();
                    while (screen.session.needsTicks()) {
                        screen.session.tick();
                    }

                    assertThat(racer())
                            .isEqualTo(new Racer(cell, before.moves() + cell.distanceTo(before.cell()), false));
                }
            }
        }
    }

    @Test
    void aClickOnAnotherAreaNeverTakesAPortal() {
        screen.click(box(new Cell(20, 20)));
        settle();

        assertThat(racer().cell()).isEqualTo(new Cell(3, 3));
    }

    @Test
    void aPortalIsTakenOnceHoweverLongThePointerIsHeldOnIt() {
        for (Cell portal : Board.portalsOf(new Cell(0, 0))) {
            screen = start(new MazeGame().withDemo());
            screen.press(box(portal)).ticks(200);

            assertThat(racer()).isEqualTo(new Racer(new Portals(SEED).target(portal), 4, false));
        }
    }

    @Test
    void aClickInTheCountdownSetsOffAtTheStartAndKeepsTheKeysPace() {
        screen = start(new MazeGame());
        screen.click(box(new Cell(4, 3))).ticks(Race.COUNTDOWN_TICKS - 10 + 2 + 2 * Walker.STEP_TICKS);
        assertThat(racer()).isEqualTo(new Racer(new Cell(4, 3), 3, false));

        screen.ticks(100);
        assertThat(racer().moves()).isEqualTo(3);
    }

    @Test
    void aRaceIsWonByClicksAndItsReplayHolds() {
        Game game = new MazeGame();
        screen = start(new MazeGame());
        screen.ticks(Race.COUNTDOWN_TICKS);
        Portals portals = new Portals(SEED);
        for (int jump = 0; jump < Board.GOAL_LEVEL; jump++) {
            Cell up = Board.portalsOf(Board.areaOf(racer().cell())).stream()
                    .filter(portal -> Board.levelOf(portals.target(portal)) > racer().level())
                    .findFirst()
                    .orElseThrow();
            screen.click(box(up)).ticks(60);
        }
        assertThat(racer().hasFinished()).isTrue();
        assertThat(screen.finish().session.phase()).isEqualTo(Phase.OVER);

        Replay replay = screen.session.takeResults().get(0).replay().orElseThrow();
        assertThat(replay.run(game).orElseThrow()).matches(replay::claims);
    }
}
