package org.gemcade.games.maze.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RaceTest {
    private static final long SEED = 5;

    private final Race race = new Race(3, SEED);

    private void tick(int ticks) {
        for (int i = 0; i < ticks; i++) {
            race.tick();
        }
    }

    private void walk(int racer, List<Direction> steps) {
        tick(race.countdownTicks());
        for (Direction step : steps) {
            tick(race.mayStep(racer) ? 0 : Race.STEP_TICKS);
            assertThat(race.step(racer, step)).isTrue();
        }
    }

    private void climb(int racer) {
        walk(
                racer,
                Routes.into(Routes.wayUp(new Portals(SEED), race.racer(racer).cell())));
    }

    @Test
    void nobodyMovesAndTheClockStandsDuringTheCountdown() {
        tick(179);
        assertThat(race.step(0, Direction.UP)).isFalse();
        tick(1);
        assertThat(race.step(0, Direction.UP)).isTrue();
        assertThat(race.ticksLeft()).isEqualTo(30 * 60);
    }

    @Test
    void anAreasBoundaryBlocksButOtherRacersDoNot() {
        walk(0, List.of(Direction.RIGHT, Direction.RIGHT));
        walk(1, List.of(Direction.RIGHT, Direction.RIGHT));
        tick(60);
        assertThat(race.step(0, Direction.RIGHT)).isFalse();
        assertThat(race.step(0, Direction.UP_LEFT)).isFalse();
        assertThat(race.racers()).startsWith(new Racer(new Cell(4, 2), 2, false), new Racer(new Cell(4, 2), 2, false));
    }

    @Test
    void aHigherLevelRanksFirstThenWhoeverReachedItEarlier() {
        climb(2);
        climb(1);
        assertThat(race.ranking()).extracting(Placing::racer).containsExactly(2, 1, 0);
        climb(1);
        climb(2);
        assertThat(race.ranking()).extracting(Placing::racer).containsExactly(1, 2, 0);
    }

    @Test
    void aFloodOfStepsGainsNothing() {
        tick(Race.COUNTDOWN_TICKS);
        for (int tick = 0; tick < 60; tick++) {
            for (int i = 0; i < 50; i++) {
                race.step(0, race.racer(0).moves() % 2 == 0 ? Direction.UP : Direction.DOWN);
            }
            race.tick();
        }
        assertThat(race.racer(0).moves()).isEqualTo(10);
    }

    @Test
    void theRaceEndsAfterThirtySeconds() {
        tick(33 * 60 - 1);
        assertThat(race.isOver()).isFalse();
        tick(1);
        assertThat(race.isOver()).isTrue();
        assertThat(race.step(0, Direction.UP)).isFalse();
    }

    @Test
    void theFirstFinisherCutsTheClockToFiveSeconds() {
        walk(1, Routes.toGoal(SEED));
        assertThat(race.ticksLeft()).isEqualTo(5 * 60);
        assertThat(race.ranking().get(0)).isEqualTo(new Placing(1, 1, true));
    }

    @Test
    void aLateFinishAddsNoTime() {
        tick(29 * 60);
        walk(1, Routes.toGoal(SEED));
        assertThat(race.ticksLeft()).isLessThan(2 * 60);
    }

    @Test
    void itEndsEarlyOnceAllHaveFinishedOrLeftAndLeavingIsNotFinishing() {
        race.leave(0);
        walk(2, Routes.toGoal(SEED));
        race.leave(2);
        assertThat(race.step(0, Direction.UP)).isFalse();
        assertThat(race.isOver()).isFalse();
        walk(1, Routes.toGoal(SEED));
        assertThat(race.isOver()).isTrue();
        assertThat(race.ranking())
                .containsExactly(new Placing(2, 1, true), new Placing(1, 2, true), new Placing(0, 3, false));
    }

    @ParameterizedTest
    @CsvSource({"1, 2, 0", "2, 1, -1", "3, -1, -3", "4, -2, -4"})
    void pointsFollowThePlaceAndTheFinish(int place, int finished, int unfinished) {
        assertThat(new Placing(0, place, true).points()).isEqualTo(finished);
        assertThat(new Placing(0, place, false).points()).isEqualTo(unfinished);
    }
}
