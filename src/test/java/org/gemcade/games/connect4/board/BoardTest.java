package org.gemcade.games.connect4.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.gemcade.engine.Rng;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    @ParameterizedTest
    @CsvSource({"4,6", "1,24", "0,30", "-5,-5", "101,5", "5,101", "65536,65537"})
    void aBadSizeIsRefused(int rows, int columns) {
        assertThatThrownBy(() -> new Board(rows, columns))
                .isInstanceOf(RuntimeException.class)
                .hasMessage("Invalid board size");
    }

    @ParameterizedTest
    @CsvSource({"5,5", "1,25", "25,1", "2,13", "100,100"})
    void anyBoardOfTwentyFiveCellsOrMoreStartsEmpty(int rows, int columns) {
        assertThat(new Board(rows, columns)).hasToString(("_".repeat(columns) + "\n").repeat(rows));
    }

    @Test
    void discsStackFromTheBottomAndTurnsAlternate() {
        assertThat(play(new Board(5, 5), 0, 0, 4)).hasToString("""
                _____
                _____
                _____
                O____
                X___X
                """);
        assertThat(new Board(5, 5, Slot.PLAYER2).drop(1).slot(4, 1)).isEqualTo(Slot.PLAYER2);
    }

    @Test
    void aFullColumnOrOneOffTheBoardTakesNoDisc() {
        Board board = play(new Board(2, 13), 0, 0);
        for (int column : new int[] {-1, 0, 13}) {
            assertThat(board.landing(column)).isEmpty();
            assertThatThrownBy(() -> board.drop(column)).hasMessageContaining("full or off the board");
        }
    }

    @Test
    void undoTakesBackAWin() {
        Board before = play(new Board(6, 7), 0, 1, 0, 1, 0, 1);
        Board won = before.drop(0);
        assertThatThrownBy(() -> won.drop(3)).hasMessage("The game is over");
        assertThat(won.undo()).hasToString(before.toString());
        assertThat(won.undo().winner()).isEmpty();
        assertThat(won.undo().turn()).isEqualTo(Slot.PLAYER1);
    }

    @Test
    void aWinOnTheLastFreeCellIsNoDraw() {
        Board board = play(new Board(1, 25), 24, 21, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
        board = play(board, 17, 16, 18, 22, 19, 23, 20);
        assertThat(board).hasToString("XOXOXOXOXOXOXOXOOXXXXOOOX\n");
        assertThat(board.winner()).contains(Slot.PLAYER1);
        assertThat(board.isDraw()).isFalse();
    }

    @Test
    void aFullBoardWithoutALineIsADraw() {
        Board board = play(new Board(25, 1), new int[25]);
        assertThat(board.isDraw()).isTrue();
        assertThat(board.winner()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"5,5", "4,9", "9,4", "2,13", "13,2", "6,7"})
    void aGameIsWonExactlyWhenThePrintedBoardShowsFourInALine(int rows, int columns) {
        Rng rng = new Rng(1);
        for (int game = 0; game < 150; game++) {
            Board board = new Board(rows, columns);
            while (!board.isOver()) {
                int column = rng.nextInt(columns);
                board = board.landing(column).isPresent() ? board.drop(column) : board;
                assertThat(board.winner().isPresent()).isEqualTo(showsFour(board.toString(), columns));
            }
        }
    }

    /** The line ends keep a run from wrapping round an edge. */
    private static boolean showsFour(String text, int columns) {
        for (int step : new int[] {1, columns, columns + 1, columns + 2}) {
            for (int at = 0; at + 3 * step < text.length(); at++) {
                char disc = text.charAt(at);
                if (Character.isLetter(disc)
                        && text.charAt(at + step) == disc
                        && text.charAt(at + 2 * step) == disc
                        && text.charAt(at + 3 * step) == disc) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Board play(Board start, int... columns) {
        Board board = start;
        for (int column : columns) {
            board = board.drop(column);
        }
        return board;
    }
}
