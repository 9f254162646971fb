package org.gemcade.games.connect4;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Input;
import org.gemcade.engine.Outcome;
import org.gemcade.engine.Phase;
import org.gemcade.engine.Replay;
import org.gemcade.engine.Result;
import org.gemcade.engine.Search;
import org.gemcade.engine.session.Control;
import org.gemcade.games.Games;
import org.gemcade.games.connect4.board.Board;
import org.gemcade.games.connect4.board.Slot;
import org.gemcade.games.connect4.rules.ConnectFourRound;
import org.gemcade.games.connect4.solver.Analyst;
import org.gemcade.games.connect4.solver.Forecast;
import org.gemcade.games.connect4.solver.Mark;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewAndPuzzleTest {
    private static final ConnectFourGame PEOPLE = new ConnectFourGame().withoutComputer();
    private static final ConnectFourGame PUZZLE = (ConnectFourGame) Games.parse("connect4 mode=puzzle");

    /** The second player lets the first make an open three. */
    private static Match reviewed() {
        Match match = new Match(PEOPLE.withNames("Ann", "Bob").withSize(5, 6)).drop(1, 1, 2, 2, 3, 1, 4);
        return match.tap(Control.HINT).think();
    }

    @Test
    void aReviewMarksEachMoveAndNamesABetterOne() {
        Match match = reviewed();
        assertThat(match.draw(640, 480)).contains("Move 7, Ann: best");
        assertThat(match.tap(Control.LEFT, Control.LEFT, Control.LEFT).think().draw(640, 480))
                .anyMatch(words -> words.startsWith("Move 4, Bob: losing  ·  column "));
    }

    @ParameterizedTest
    @CsvSource({"0, BEST", "1, SLOWER", "2, LOSING", "3, LOSING", "4, UNKNOWN"})
    void aMoveIsMarkedBesideTheOthers(int column, Mark mark) {
        Map<Integer, Forecast> forecasts = Map.of(
                0, new Forecast(Slot.PLAYER1, OptionalInt.of(2)),
                1, new Forecast(Slot.PLAYER1, OptionalInt.of(5)),
                2, new Forecast(Slot.EMPTY, OptionalInt.empty()),
                3, new Forecast(Slot.PLAYER2, OptionalInt.of(9)));
        assertThat(Mark.of(new Board(6, 7), column, forecasts)).isEqualTo(mark);
    }

    @Test
    void theComputerPlaysOnFromAReviewWhenItIsItsTurn() {
        Match match = new Match(new ConnectFourGame().withOptions(Map.of("computer", "easy", "moves", "3 3 2")));
        match.think().tap(Control.ACTION).think();
        IntStream.range(0, 60).forEach(tick -> match.session.tick());
        assertThat(match.round().board().moves()).hasSize(4);
    }

    @Test
    void aPressedArrowStepsOnceHoweverThePointerTrembles() {
        ConnectFourRound round = reviewed().round();
        Cell arrow = new Cell(ConnectFourRound.STEP_BACK, ConnectFourRound.REVIEW_ROW);
        round.tick(
                List.of(new Input.Pointer(Input.Gesture.DOWN, arrow), new Input.Pointer(Input.Gesture.DRAG, arrow)),
                event -> {});
        assertThat(round.board().moves()).hasSize(6);
    }

    @Test
    void playGoesOnFromAnyPointAsAnUnrankedRoundThatReplays() {
        Match match = reviewed();
        match.session.takeResults();
        match.tap(Control.LEFT, Control.ACTION).drop(0);
        Result result = match.session.takeResults().get(0);
        assertThat(match.round().board().moves()).extracting(Cell::x).containsExactly(1, 1, 2, 2, 3, 1, 0);
        assertThat(result.hadHelp()).isTrue();
        assertReplays(result);
        match.session.restart();
        assertThat(match.round().board().moves()).isEmpty();
    }

    @Test
    void aDoubleClickDropsOneDiscBetweenTwoPeople() {
        Match match = new Match(PEOPLE);
        match.draw(640, 480);
        for (int wait : new int[] {9, 30, 30}) {
            match.session.router().pointerDown(320, 240);
            match.session.router().pointerUp();
            IntStream.range(0, wait).forEach(tick -> match.session.tick());
        }
        assertThat(match.round().board().moves()).hasSize(2);
    }

    private static void assertReplays(Result result) {
        Replay replay = Replay.parse(result.replay().orElseThrow().toText());
        assertThat(replay.run(new ConnectFourGame()))
                .hasValueSatisfying(again -> assertThat(replay.claims(again)).isTrue());
    }

    private static Match puzzleOf(long day) {
        return new Match((ConnectFourGame) PUZZLE.preparation(day).orElseThrow().finish());
    }

    /** The exact solver has no part in finding a puzzle. */
    private static Map<Integer, Forecast> solved(Board board) {
        Search<Analyst.Report> study = new Analyst().study(board);
        Analyst.Report report = study.finish();
        while (!report.complete()) {
            report = study.finish();
        }
        return report.forecasts();
    }

    @ParameterizedTest
    @ValueSource(longs = {20_800, 20_801, 20_802, 20_803, 20_804, 20_805, 20_806})
    void eachDaysPuzzleIsWonInItsMovesByOneFirstMoveAlone(long day) {
        Match match = puzzleOf(day);
        int discs = match.round().discsLeft();
        assertThat(solved(match.round().board()).values())
                .filteredOn(forecast ->
                        forecast.winner() == Slot.PLAYER1 && forecast.moves().getAsInt() <= discs)
                .containsExactly(new Forecast(Slot.PLAYER1, OptionalInt.of(discs)));
        for (int disc = 0; disc < discs; disc++) {
            match.drop(Mark.bestColumn(
                            match.round().board(), solved(match.round().board())))
                    .think();
        }
        Result result = match.session.takeResults().get(0);
        assertThat(result.outcome()).isEqualTo(Outcome.WON);
        assertReplays(result);
    }

    @Test
    void aPuzzleIsLostOnceItsMovesAreSpent() {
        Match match = puzzleOf(20_800);
        while (match.session.phase() != Phase.OVER) {
            Board board = match.round().board();
            int best = Mark.bestColumn(board, solved(board));
            match.drop(IntStream.range(0, 7)
                            .filter(column ->
                                    column != best && board.landing(column).isPresent())
                            .findFirst()
                            .orElseThrow())
                    .think();
        }
        assertThat(match.session.takeResults().get(0).outcome()).isEqualTo(Outcome.LOST);
    }
}
