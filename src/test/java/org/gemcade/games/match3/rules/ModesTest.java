package org.gemcade.games.match3.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Outcome;
import org.gemcade.games.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ModesTest {
    private static final int TRIES = 300;

    static List<GoalBoard> boards() {
        return GoalBoard.all();
    }

    @Test
    void anOptionThatDoesNotApplySharesTheScoreTable() {
        assertThat(Games.parse("match3")
                        .withOptions(Map.of("mode", "goals", "size", "6"))
                        .scoreKey())
                .isEqualTo(Games.parse("match3 mode=goals").scoreKey());
    }

    @Test
    void theOptionOffersEveryBoard() {
        assertThat(boards()).hasSize(GoalBoard.COUNT);
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("boards")
    void aSearchWinsEveryBoardWithThreeStars(GoalBoard plan) {
        assertThat(IntStream.range(0, TRIES)
                        .mapToObj(seed -> GoalSeeker.play(Match3Round.of(plan), seed, plan.moves())
                                .ending()
                                .orElseThrow())
                        .anyMatch(ending -> ending.outcome() == Outcome.WON && ending.stars() == 3))
                .isTrue();
    }

    @Test
    void aBoardIsLostWithItsLastMoveAndKeepsItsKey() {
        GoalBoard plan = new GoalBoard(1, 8, 2, 1, Map.of(), List.of(), List.of(new Cell(0, 0)));
        Match3Round round = GoalSeeker.play(Match3Round.of(plan), 1, 99);
        assertThat(round.ending().orElseThrow().outcome()).isEqualTo(Outcome.LOST);
        assertThat(round.board().pieces()).filteredOn(Piece::isKey).hasSize(1);
    }

    @Test
    void endlessClimbsThroughLevelsUntilNoMoveIsLeftAndRestsMeanwhile() {
        Match3Round idle = Match3Round.dealt(8, new Endless(), 1);
        IntStream.range(0, Match3Round.HINT_TICKS).forEach(tick -> idle.tick(List.of(), event -> {}));
        assertThat(idle.isWaiting()).isTrue();
        assertThat(((Endless) GoalSeeker.play(idle, 1, 25).objective()).level()).isGreaterThan(1);

        Match3Round small = GoalSeeker.play(Match3Round.dealt(5, new Endless(), 1), 1, 2000);
        assertThat(small.ending()).isPresent();
        assertThat(small.board().findMove()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"ROW, ROW, 17", "ROW, COLUMN, 17", "COLUMN, BOMB, 45", "BOMB, BOMB, 25"})
    void twoSpecialPiecesCombineButNotInTheClassicGame(Power one, Power other, int cleared) {
        Board board = chequered();
        Swap swap = new Swap(new Cell(3, 4), new Cell(4, 4));
        board.put(swap.from(), new Piece(Jewel.STAR, one));
        board.put(swap.to(), new Piece(Jewel.DROP, other));
        assertThat(board.allows(swap)).isFalse();
        board.allowCombining();
        assertThat(board.allows(swap)).isTrue();
        assertThat(Clear.afterSwap(board, swap).cells()).hasSize(cleared);
    }

    @Test
    void aPrismGivesAWholeKindTheOthersPower() {
        Board board = chequered();
        board.allowCombining();
        Swap swap = new Swap(new Cell(0, 0), new Cell(1, 0));
        board.put(swap.from(), new Piece(Jewel.STAR, Power.ROW));
        board.put(swap.to(), new Piece(Jewel.DROP, Power.PRISM));
        board.put(new Cell(5, 5), new Piece(Jewel.STAR, Power.NONE));
        assertThat(Clear.afterSwap(board, swap).cells()).hasSize(18).allMatch(cell -> cell.y() % 5 == 0);
    }

    private static Board chequered() {
        return new Board(
                9,
                IntStream.range(0, 81)
                        .mapToObj(index -> new Piece(index % 2 == 0 ? Jewel.CIRCLE : Jewel.SQUARE, Power.NONE))
                        .toList());
    }
}
