package org.gemcade.app.editor.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.gemcade.app.editor.draft.Board;
import org.gemcade.app.editor.draft.Brush;
import org.gemcade.app.editor.draft.Draft;
import org.gemcade.app.editor.draft.Field;
import org.gemcade.app.editor.draft.Region;
import org.gemcade.engine.Cell;
import org.gemcade.engine.FormatException;
import org.gemcade.games.gems.level.Level;
import org.junit.jupiter.api.Test;

class EaselTest {
    private Easel easel = easel("ooooo", "ooooo", "ooooo");

    static Easel easel(String... rows) {
        return new Easel(new Draft(new Board(List.of(rows)), Map.of()));
    }

    private void drag(Tool tool, char letter, int... path) {
        easel.kit().take(Brush.of(letter));
        easel.kit().take(tool);
        easel.moveTo(new Cell(path[0], path[1]));
        easel.press(false);
        for (int at = 2; at < path.length; at += 2) {
            easel.moveTo(new Cell(path[at], path[at + 1]));
        }
        easel.release();
    }

    private void assertBoard(String... rows) {
        assertThat(easel.draft().board().rows()).containsExactly(rows);
    }

    @Test
    void aFastPencilLeavesNoHolesAndIsOneStep() {
        drag(Tool.PENCIL, 'x', 0, 0, 4, 0, 4, 2);
        assertBoard("xxxxx", "oooox", "oooox");
        easel.undo();
        assertBoard("ooooo", "ooooo", "ooooo");
        assertThat(easel.canUndo()).isFalse();
    }

    @Test
    void aPencilThatLeavesTheBoardDoesNotSmearItsEdge() {
        drag(Tool.PENCIL, 'x', 0, 1, 0, -3, 4, -3, 4, 1);
        assertBoard("xooox", "xooox", "ooooo");
    }

    @Test
    void aLineJoinsItsEndsWhateverLayBetween() {
        drag(Tool.LINE, 'g', 0, 0, 4, 0, 2, 2);
        assertBoard("goooo", "ogooo", "oogoo");
    }

    @Test
    void aRectangleIsHollowAndABlockIsSolid() {
        drag(Tool.RECTANGLE, 'x', 9, 9, 0, 0);
        assertBoard("xxxxx", "xooox", "xxxxx");
        drag(Tool.BLOCK, 'i', 1, 0, 3, 2);
        assertBoard("xiiix", "xiiix", "xiiix");
    }

    @Test
    void aFillStopsAtDiagonalWalls() {
        easel = easel("oox", "oxo", "xoo");
        drag(Tool.FILL, 'g', 0, 0);
        assertBoard("ggx", "gxo", "xoo");
    }

    @Test
    void theLargestBoardCanBeFilled() {
        easel = new Easel(new Draft(Board.floor(512, 512), Map.of()));
        drag(Tool.FILL, 'i', 7, 7);
        assertThat(easel.draft().board().rows()).hasSize(512).containsOnly("i".repeat(512));
    }

    @Test
    void theEraserLeavesFloorWhateverTheBrush() {
        easel = easel("xgp");
        drag(Tool.ERASER, 'g', 0, 0, 1, 0);
        assertBoard("oop");
    }

    @Test
    void thePickerTakesABrushAndHandsBackTheLastTool() {
        easel = easel("ok");
        easel.kit().take(Tool.LINE);
        drag(Tool.PICKER, 'x', 1, 0);
        assertThat(easel.kit().brush().letter()).isEqualTo('k');
        assertThat(easel.kit().tool()).isEqualTo(Tool.LINE);
        assertThat(easel.canUndo()).isFalse();
    }

    @Test
    void aStartMovesAndIsNeverMultiplied() {
        easel = easel("poo2", "oooo");
        easel.kit().take(new Mirror(true, true));
        drag(Tool.BLOCK, 'p', 0, 0, 2, 1);
        assertBoard("ooo2", "oopo");
    }

    @Test
    void mirrorsReflectAStrokeAndTurnPatrollersRound() {
        easel.kit().take(new Mirror(true, true));
        drag(Tool.PENCIL, 'n', 0, 0);
        drag(Tool.PENCIL, '>', 1, 1);
        drag(Tool.PENCIL, '>', 2, 0);
        assertBoard("no>ob", "o>o<o", "uo>oy");
    }

    @Test
    void aMirroredFillKeepsToTheWallsOnItsOwnSide() {
        easel = easel("oooxxo");
        easel.kit().take(new Mirror(true, false));
        drag(Tool.FILL, 'g', 0, 0);
        assertBoard("gggxxg");
    }

    @Test
    void aCancelledStrokeLeavesNothing() {
        easel.press(false);
        assertThat(easel.shown().rows().get(0)).isEqualTo("xoooo");
        easel.cancel();
        easel.release();
        assertBoard("ooooo", "ooooo", "ooooo");
    }

    @Test
    void aSelectionIsCopiedAsLevelTextAndPastedWhereItFits() {
        easel = easel("xgooo", "kpooo", "ooooo");
        drag(Tool.SELECT, 'x', 1, 1, 0, 0);
        assertThat(easel.copy()).isEqualTo("xg\nkp\n");
        easel.paste(easel.copy());
        easel.moveTo(new Cell(4, 2));
        assertBoard("xgooo", "kpooo", "ooooo");
        easel.press(false);
        assertBoard("xgooo", "kooxg", "oookp");
    }

    @Test
    void withNoSelectionTheWholeLevelIsCopied() {
        Level level = Level.parse("title: Hall\nseed: 4\npog");
        assertThat(Level.parse(new Easel(Draft.of(level)).copy())).isEqualTo(level);
    }

    @Test
    void theBoardGrowsForALargerPiece() {
        easel = easel("oo", "kk");
        easel.paste("title: Wide\nxpgx");
        easel.press(false);
        assertBoard("xpgx", "kkoo");
    }

    @Test
    void textThatIsNoGridIsRefusedAndTheSelectionStays() {
        easel.selectAll();
        assertThatThrownBy(() -> easel.paste("Hello world!")).isInstanceOf(FormatException.class);
        assertThat(easel.selection()).contains(new Region(0, 0, 5, 3));
    }

    @Test
    void undoBringsBackWhatAResizeCutOff() {
        easel = easel("xgk", "hpz", "eds");
        easel.moveTo(new Cell(2, 2));
        easel.resize(1, 1, new Cell(1, 1));
        assertBoard("p");
        assertThat(easel.cursor()).isEqualTo(new Cell(0, 0));
        easel.resize(2, 2, new Cell(2, 2));
        assertBoard("oo", "op");
        easel.undo();
        easel.undo();
        assertBoard("xgk", "hpz", "eds");
    }

    @Test
    void aTypedWordIsOneStep() {
        drag(Tool.PENCIL, 'x', 0, 0);
        Draft before = easel.draft();
        for (String typed : List.of("H", "", "C", "Ca", "Cave")) {
            easel.amend(before, before.with(Field.TITLE, typed));
        }
        assertThat(easel.draft().get(Field.TITLE)).isEqualTo("Cave");
        easel.undo();
        assertThat(easel.draft()).isEqualTo(before);
    }

    @Test
    void aStrokeThatChangesNothingKeepsTheWayToRedo() {
        drag(Tool.PENCIL, 'x', 0, 0);
        easel.undo();
        drag(Tool.ERASER, 'x', 1, 1);
        assertThat(easel.canRedo()).isTrue();
        drag(Tool.PENCIL, 'g', 1, 1);
        assertThat(easel.canRedo()).isFalse();
    }
}
