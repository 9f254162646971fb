package org.gemcade.games.moles;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.stream.Stream;
import org.gemcade.engine.Button;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Ending;
import org.gemcade.engine.Event;
import org.gemcade.engine.Input;
import org.gemcade.engine.Ticks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoleRoundTest {
    private static final int BEAT = 2 * Ticks.PER_SECOND;

    private final List<Event> events = new ArrayList<>();
    private MoleRound round = (MoleRound) new MoleGame().start(1);

    @ParameterizedTest
    @CsvSource({"1, 2000, 30", "2, 2000, 60", "3, 2000, 90", "1, 1500, 40", "3, 1000, 180"})
    void aPerfectPlayerHitsEveryMoleForTheMaximum(int minutes, int millis, int moles) {
        round = (MoleRound) new MoleGame()
                .withTimeLimit(Duration.ofMinutes(minutes))
                .withInterval(Duration.ofMillis(millis))
                .start(5);
        int ticks = 0;
        for (; round.ending().isEmpty(); ticks++) {
            if (round.mole().isUp()) {
                tick(down(round.mole().hole()));
            } else {
                tick();
            }
        }
        assertThat(ticks).isEqualTo(minutes * 60 * Ticks.PER_SECOND);
        assertThat(events)
                .filteredOn(event -> event.kind() == Event.Kind.PICKUP)
                .hasSize(moles);
        assertThat(result()).startsWith("Every mole!", "Score: " + 10 * moles + " of " + 10 * moles);
    }

    @Test
    void aMoleScoresOnceAndAMissCostsNothing() {
        Cell hole = round.mole().hole();
        tick(down(hole), down(hole), down(emptyHole()));
        assertThat(round.score(0)).isEqualTo(10);
        assertThat(events).extracting(Event::kind).containsExactly(Event.Kind.PICKUP, Event.Kind.MISS, Event.Kind.MISS);
    }

    @Test
    void thePressCountsAndNotTheDragOrTheRelease() {
        Cell hole = round.mole().hole();
        tick(down(emptyHole()), new Input.Pointer(Input.Gesture.DRAG, hole), new Input.Pointer(Input.Gesture.UP, hole));
        assertThat(round.score(0)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"119, 10", "120, 0"})
    void aMoleStaysUntilTheNextIsDue(int ticks, int score) {
        Cell hole = round.mole().hole();
        idle(ticks);
        tick(down(hole));
        assertThat(round.score(0)).isEqualTo(score);
    }

    @Test
    void molesUseEveryHoleButNeverOneTwiceInARow() {
        round = (MoleRound)
                new MoleGame().withSize(3).withTimeLimit(Duration.ofMinutes(10)).start(3);
        Set<Cell> used = new HashSet<>();
        while (round.molesToCome() > 0) {
            Cell last = round.mole().hole();
            idle(BEAT);
            assertThat(round.mole().hole()).isNotEqualTo(last);
            used.add(round.mole().hole());
        }
        assertThat(used).hasSize(9).allMatch(hole -> hole.isWithin(3, 3));
    }

    @Test
    void theKeysAloneHitEveryMole() {
        while (round.ending().isEmpty()) {
            Cell aim = round.cursor().cell();
            Cell hole = round.mole().hole();
            if (!round.mole().isUp()) {
                tick();
            } else if (aim.x() != hole.x()) {
                tap(aim.x() < hole.x() ? Button.RIGHT : Button.LEFT);
            } else if (aim.y() != hole.y()) {
                tap(aim.y() < hole.y() ? Button.DOWN : Button.UP);
            } else {
                tap(Button.ACTION);
            }
        }
        assertThat(round.score(0)).isEqualTo(600);
    }

    @Test
    void aHeldArrowRepeatsAfterAMomentAndStopsAtTheEdge() {
        tick(new Input.Press(0, Button.RIGHT));
        idle(10);
        assertThat(round.cursor().cell()).isEqualTo(new Cell(2, 1));
        idle(60);
        assertThat(round.cursor().cell()).isEqualTo(new Cell(3, 1));
        tap(Button.LEFT);
        idle(60);
        assertThat(round.cursor().cell()).isEqualTo(new Cell(2, 1));
    }

    @Test
    void theResultGivesScoreAccuracyAndMeanReactionTime() {
        idle(29);
        tick(down(emptyHole()), down(round.mole().hole()));
        idle(BEAT - 30 + 59);
        tick(down(round.mole().hole()));
        finish();
        assertThat(result())
                .containsExactly(
                        "Time's up", "Score: 20 of 600", "Accuracy: 66% (2 of 3)", "Mean reaction time: 750 ms");
    }

    @Test
    void inputsThatMakeNoSenseAreNoSwings() {
        tick(down(new Cell(-1, 0)), down(new Cell(0, 4)), new Input.Press(1, Button.ACTION), new Input.Choice(0, 3));
        finish();
        assertThat(result()).contains("Accuracy: no swings", "Mean reaction time: no hits");
    }

    private Cell emptyHole() {
        return new Cell((round.mole().hole().x() + 1) % round.size(), 0);
    }

    private static Input down(Cell cell) {
        return new Input.Pointer(Input.Gesture.DOWN, cell);
    }

    private void tap(Button button) {
        tick(new Input.Press(0, button), new Input.Release(0, button));
    }

    private void tick(Input... inputs) {
        round.tick(List.of(inputs), events::add);
    }

    private void idle(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            tick();
        }
    }

    private void finish() {
        while (round.ending().isEmpty()) {
            tick();
        }
    }

    private List<String> result() {
        ResourceBundle own = ResourceBundle.getBundle("org.gemcade.games.moles.phrases");
        ResourceBundle shared = ResourceBundle.getBundle("org.gemcade.phrases");
        Ending ending = round.ending().orElseThrow();
        return Stream.concat(Stream.of(ending.headline()), ending.details().stream())
                .map(text -> text.in(key -> (own.containsKey(key) ? own : shared).getString(key)))
                .toList();
    }
}
