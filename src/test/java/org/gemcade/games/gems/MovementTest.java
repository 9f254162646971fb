package org.gemcade.games.gems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gemcade.engine.Button.DOWN;
import static org.gemcade.engine.Button.LEFT;
import static org.gemcade.engine.Button.RIGHT;
import static org.gemcade.engine.Button.UP;

import org.gemcade.engine.Cell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MovementTest {
    private static final String[] HALL = {"poooooooo", "ooooooooo", "oooooooog"};

    @Test
    void wallsAndTheEdgeBlock() {
        assertThat(Play.on("pxg", "ooo").walk("RUL").at()).isEqualTo(new Cell(0, 0));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 5, 9, 10})
    void aTapIsExactlyOneStep(int ticksDown) {
        assertThat(Play.on(HALL)
                        .hold(RIGHT)
                        .ticks(ticksDown)
                        .release(RIGHT)
                        .steps(5)
                        .at())
                .isEqualTo(new Cell(1, 0));
    }

    @Test
    void twoTapsWithinOneTickAreTwoSteps() {
        assertThat(Play.on(HALL).tap(RIGHT).tap(DOWN).steps(5).at()).isEqualTo(new Cell(1, 1));
    }

    @Test
    void aHeldKeyWalksEvenlyFromTheFirstTick() {
        Play play = Play.on(HALL).hold(RIGHT);
        for (int tick = 1; tick <= 50; tick++) {
            assertThat(play.ticks(1).player().x()).isEqualTo(tick / 10.0);
        }
    }

    @Test
    void theNewestHeldKeyLeadsAndTheOtherSlidesAlongTheWall() {
        Play play = Play.on(HALL).hold(RIGHT).steps(1).hold(DOWN);
        assertThat(play.steps(2).at()).isEqualTo(new Cell(1, 2));
        assertThat(play.steps(2).at()).isEqualTo(new Cell(3, 2));
    }

    @Test
    void theOlderKeyTakesOverWhenTheNewerComesUp() {
        assertThat(Play.on(HALL)
                        .hold(RIGHT)
                        .steps(3)
                        .hold(LEFT)
                        .steps(1)
                        .release(LEFT)
                        .steps(2)
                        .at())
                .isEqualTo(new Cell(4, 0));
    }

    @Test
    void aTurnPressedJustEarlyIsRemembered() {
        Play play = Play.on("xxoxxg", "pooooo").hold(RIGHT).ticks(7).tap(UP).ticks(23);
        assertThat(play.at()).isEqualTo(new Cell(2, 0));
    }

    @Test
    void aTurnPressedFarTooEarlyIsForgotten() {
        Play play = Play.on("xxxxoxg", "poooooo").hold(RIGHT).ticks(3).tap(UP).ticks(47);
        assertThat(play.at()).isEqualTo(new Cell(5, 1));
    }

    @Test
    void afterTheKeysAreUpOnlyTheCurrentStepAndOneQueuedTapFinish() {
        Play play = Play.on(HALL);
        for (int tap = 0; tap < 4; tap++) {
            play.tap(RIGHT).ticks(2);
        }
        assertThat(play.steps(9).at()).isEqualTo(new Cell(2, 0));
    }

    @Test
    void aTapIntoAWallDoesNotComeBackLater() {
        assertThat(Play.on("xog", "poo").tap(UP).ticks(1).tap(RIGHT).steps(4).at())
                .isEqualTo(new Cell(1, 1));
    }
}
