package org.gemcade.games.match3.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;
import org.junit.jupiter.api.Test;

class ClearTest {
    private Board board = Boards.parse(".");

    @Test
    void threeInALineLeaveNothingBehind() {
        Clear clear = swap(2, 1, Direction.UP, """
                a a b .
                . . a .
                . . . .
                . . . .""");
        assertThat(marked(clear)).isEqualTo("xxx./..../..../....");
        assertThat(clear.rewards()).isEmpty();
    }

    @Test
    void fourInALineLeaveALineClearerWhereThePieceWasPut() {
        Clear across = swap(1, 1, Direction.UP, """
                a . a a
                . a . .
                . . . .
                . . . .""");
        Clear down = swap(1, 2, Direction.LEFT, """
                a . . .
                a . . .
                . a . .
                a . . .""");
        assertThat(across.rewards()).isEqualTo(Map.of(new Cell(1, 0), new Piece(Jewel.CIRCLE, Power.ROW)));
        assertThat(down.rewards()).isEqualTo(Map.of(new Cell(0, 2), new Piece(Jewel.CIRCLE, Power.COLUMN)));
    }

    @Test
    void fiveInALineLeaveAPrismEvenWhereAnotherLineCrosses() {
        Clear clear = swap(2, 0, Direction.DOWN, """
                . . a . .
                a a b a a
                . . a . .
                . . a . .
                . . . . .""");
        assertThat(marked(clear)).isEqualTo("...../xxxxx/..x../..x../.....");
        assertThat(clear.rewards().values()).extracting(Piece::power).containsExactly(Power.PRISM);
    }

    @Test
    void anLOrATClearsBothLinesAndLeavesABombAtTheCrossing() {
        board = Boards.parse("""
                a a a . .
                a . . . .
                a . b b b
                . . . b .
                . . . b .""");
        Clear clear = Clear.afterFall(board);
        assertThat(marked(clear)).isEqualTo("xxx../x..../x.xxx/...x./...x.");
        assertThat(clear.rewards())
                .isEqualTo(Map.of(
                        new Cell(0, 0), new Piece(Jewel.CIRCLE, Power.BOMB),
                        new Cell(3, 2), new Piece(Jewel.SQUARE, Power.BOMB)));
    }

    @Test
    void linesSideBySideAreSeparateMatches() {
        board = Boards.parse("""
                a a a .
                . a a a
                . . . .
                . . . .""");
        assertThat(Clear.afterFall(board).cells()).hasSize(6);
        assertThat(Clear.afterFall(board).rewards()).isEmpty();
    }

    @Test
    void specialPiecesSetEachOtherOff() {
        board = Boards.parse("""
                a a| a . .
                . .  . . .
                . b- . . c*
                . .  . . .
                . .  . . .""");
        assertThat(marked(Clear.afterFall(board))).isEqualTo("xxx../.x.xx/xxxxx/.x.xx/.x...");
    }

    @Test
    void aPrismClearsTheKindThatItIsSwappedWithWhicheverIsMoved() {
        String drawing = """
                a@ b . .
                .  . . b
                a  . . .
                .  b . .""";
        assertThat(marked(swap(0, 0, Direction.RIGHT, drawing))).isEqualTo("xx../...x/..../.x..");
        assertThat(marked(swap(1, 0, Direction.LEFT, drawing))).isEqualTo("xx../...x/..../.x..");
    }

    @Test
    void aPrismInABlastClearsTheKindOfThePieceThatWentOff() {
        board = Boards.parse("""
                a- a a b@
                .  . . .
                .  b . .
                .  . . a""");
        assertThat(marked(Clear.afterFall(board))).isEqualTo("xxxx/..../..../...x");
    }

    @Test
    void aPrismIsInNoLineAndTwoSwappedClearTheBoard() {
        String drawing = """
                a a@ a a
                . b@ . .
                . .  . .
                . .  . .""";
        assertThat(Clear.afterFall(Boards.parse(drawing)).cells()).isEmpty();
        assertThat(swap(1, 0, Direction.DOWN, drawing).cells()).hasSize(16);
    }

    private Clear swap(int x, int y, Direction direction, String drawing) {
        board = Boards.parse(drawing);
        Swap swap = new Swap(new Cell(x, y), new Cell(x, y).step(direction));
        assertThat(board.allows(swap)).isTrue();
        board.make(swap);
        return Clear.afterSwap(board, swap);
    }

    private String marked(Clear clear) {
        return Boards.mark(board, clear.cells());
    }
}
