package org.gemcade.games.match3.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Event;
import org.gemcade.engine.Input;
import org.gemcade.engine.Rng;
import org.gemcade.engine.Ticks;
import org.junit.jupiter.api.Test;

class Match3RoundTest {
    /** The swap lines up the a's, and the b's then fall into line. */
    private static final String TWO_CASCADES = """
            . . . . .
            b . . . .
            a . . . .
            a . . . .
            b a b . .""";

    private static final Swap GOOD = new Swap(new Cell(1, 4), new Cell(0, 4));
    private static final Swap BAD = new Swap(new Cell(3, 0), new Cell(4, 0));

    private final List<Event> events = new ArrayList<>();
    private Match3Round round = start(30 * Ticks.PER_SECOND);

    @Test
    void aSwapThatMakesNoLineSlidesBack() {
        List<Piece> before = round.board().pieces();
        assertThat(play(BAD)).containsExactly("Swapping", "Rejecting", "Idle");
        assertThat(round.board().pieces()).isEqualTo(before);
        assertThat(round.score(0)).isZero();
        assertThat(events).extracting(Event::kind).containsExactly(Event.Kind.MOVE, Event.Kind.MISS);
    }

    @Test
    void aPieceScoresTenTimesItsCascadesNumber() {
        assertThat(play(GOOD))
                .startsWith("Swapping", "Shrinking", "Falling", "Shrinking", "Falling")
                .endsWith("Idle");
        assertThat(clears()).containsExactly(30, 60);
        assertThat(round.score(0)).isEqualTo(90);
    }

    @Test
    void aCascadeUnderWayWhenTimeEndsFinishesAndCounts() {
        round = start(1);
        tick(Boards.drag(GOOD));
        assertThat(round.timeLeft()).hasValue(Duration.ZERO);
        while (round.ending().isEmpty()) {
            tick(Boards.drag(BAD));
        }
        assertThat(round.score(0)).isEqualTo(90);
        assertThat(events).extracting(Event::kind).containsOnlyOnce(Event.Kind.MOVE);
    }

    @Test
    void piecesFallInOrderAndNewOnesComeFromAbove() {
        Board board = Boards.parse("""
                a . . .
                b . . .
                c . . .
                d . . .""");
        Piece fresh = new Piece(Jewel.STAR, Power.NONE);
        Map<Cell, Integer> falls = board.collapse(Set.of(new Cell(0, 1), new Cell(0, 3)), () -> fresh);
        List<Cell> column = board.cells().stream().filter(cell -> cell.x() == 0).toList();
        assertThat(column)
                .map(cell -> board.at(cell).jewel())
                .containsExactly(Jewel.STAR, Jewel.STAR, Jewel.CIRCLE, Jewel.DIAMOND);
        assertThat(column).map(falls::get).containsExactly(2, 2, 2, 1);
        assertThat(falls).hasSize(4);
    }

    @Test
    void aHintShowsAfterFourSecondsAndGoesWithTheNextClear() {
        for (int tick = 0; tick < 4 * Ticks.PER_SECOND; tick++) {
            assertThat(round.hint()).isEmpty();
            tick(List.of());
        }
        play(round.hint().orElseThrow());
        assertThat(round.score(0)).isPositive();
        assertThat(round.hint()).isEmpty();
    }

    @Test
    void aBoardWithNoMoveReshuffles() {
        round = Match3Round.dealt(4, new TimeTrial(Integer.MAX_VALUE), 1);
        for (int move = 0; move < 200; move++) {
            play(round.board().findMove().orElseThrow());
        }
        assertThat(events).extracting(Event::kind).contains(Event.Kind.JUMP);
    }

    @Test
    void anEndlessChainOnAHugeBoardIsCutShort() {
        round = Match3Round.dealt(100, new TimeTrial(1), 1);
        play(round.board().findMove().orElseThrow());
        assertThat(clears()).hasSize(Match3Round.MAX_CASCADES);
        assertThat(Boards.hasLine(round.board())).isFalse();
        assertThat(round.ending()).isPresent();
    }

    private static Match3Round start(int ticks) {
        return new Match3Round(Boards.parse(TWO_CASCADES), new TimeTrial(ticks), new Rng(1));
    }

    private List<Integer> clears() {
        return events.stream()
                .filter(event -> event.kind() == Event.Kind.CLEAR)
                .map(Event::amount)
                .toList();
    }

    /** Makes a swap and returns the states that follow, up to the one at rest. */
    private List<String> play(Swap swap) {
        tick(Boards.drag(swap));
        List<String> states = new ArrayList<>(List.of(round.state().getClass().getSimpleName()));
        while (!round.state().isAtRest()) {
            tick(List.of());
            if (round.stateTicks() == 0) {
                states.add(round.state().getClass().getSimpleName());
            }
        }
        return states;
    }

    private void tick(List<Input> inputs) {
        round.tick(inputs, events::add);
    }
}
