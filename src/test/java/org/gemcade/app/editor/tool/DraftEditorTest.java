package org.gemcade.app.editor.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.gemcade.app.editor.draft.Board;
import org.gemcade.app.editor.draft.Brush;
import org.gemcade.app.editor.draft.Document;
import org.gemcade.app.editor.draft.Draft;
import org.gemcade.app.editor.draft.Region;
import org.gemcade.engine.Cell;
import org.gemcade.engine.FormatException;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.LevelSetting;
import org.junit.jupiter.api.Test;

class DraftEditorTest {
    private DraftEditor draftEditor = draftEditor("ooooo", "ooooo", "ooooo");

    static DraftEditor draftEditor(String... rows) {
        return new DraftEditor(new Draft(new Board(List.of(rows)), Map.of()));
    }

    private void drag(Tool tool, char letter, int... path) {
        draftEditor.tools().take(Brush.spelled(letter).orElseThrow());
        draftEditor.tools().take(tool);
        draftEditor.moveTo(new Cell(path[0], path[1]));
        draftEditor.press(false);
        for (int at = 2; at < path.length; at += 2) {
            draftEditor.moveTo(new Cell(path[at], path[at + 1]));
        }
        draftEditor.release();
    }

    private void assertBoard(String... rows) {
        assertThat(draftEditor.draft().board().rows()).containsExactly(rows);
    }

    @Test
    void aFastPencilLeavesNoHolesAndIsOneStep() {
        drag(Tool.PENCIL, 'x', 0, 0, 4, 0, 4, 2);
        assertBoard("xxxxx", "oooox", "oooox");
        draftEditor.undo();
        assertBoard("ooooo", "ooooo", "ooooo");
        assertThat(draftEditor.canUndo()).isFalse();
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
        draftEditor = draftEditor("oox", "oxo", "xoo");
        drag(Tool.FILL, 'g', 0, 0);
        assertBoard("ggx", "gxo", "xoo");
    }

    @Test
    void theLargestBoardCanBeFilled() {
        draftEditor = new DraftEditor(new Draft(Board.floor(512, 512), Map.of()));
        drag(Tool.FILL, 'i', 7, 7);
        assertThat(draftEditor.draft().board().rows()).hasSize(512).containsOnly("i".repeat(512));
    }

    @Test
    void theEraserLeavesFloorWhateverTheBrush() {
        draftEditor = draftEditor("xgp");
        drag(Tool.ERASER, 'g', 0, 0, 1, 0);
        assertBoard("oop");
    }

    @Test
    void thePickerTakesABrushAndHandsBackTheLastTool() {
        draftEditor = draftEditor("ok");
        draftEditor.tools().take(Tool.LINE);
        drag(Tool.PICKER, 'x', 1, 0);
        assertThat(draftEditor.tools().brush().letter()).contains('k');
        assertThat(draftEditor.tools().tool()).isEqualTo(Tool.LINE);
        assertThat(draftEditor.canUndo()).isFalse();
    }

    @Test
    void aStartMovesAndIsNeverMultiplied() {
        draftEditor = draftEditor("poo2", "oooo");
        draftEditor.tools().take(new Mirror(true, true));
        drag(Tool.BLOCK, 'p', 0, 0, 2, 1);
        assertBoard("ooo2", "oopo");
    }

    @Test
    void mirrorsReflectAStrokeAndTurnPatrollersRound() {
        draftEditor.tools().take(new Mirror(true, true));
        drag(Tool.PENCIL, 'n', 0, 0);
        drag(Tool.PENCIL, '>', 1, 1);
        drag(Tool.PENCIL, '>', 2, 0);
        assertBoard("no>ob", "o>o<o", "uo>oy");
    }

    @Test
    void aMirroredFillKeepsToTheWallsOnItsOwnSide() {
        draftEditor = draftEditor("oooxxo");
        draftEditor.tools().take(new Mirror(true, false));
        drag(Tool.FILL, 'g', 0, 0);
        assertBoard("gggxxg");
    }

    @Test
    void aCancelledStrokeLeavesNothing() {
        draftEditor.press(false);
        assertThat(draftEditor.shown().rows().get(0)).isEqualTo("xoooo");
        draftEditor.cancel();
        draftEditor.release();
        assertBoard("ooooo", "ooooo", "ooooo");
    }

    @Test
    void aSelectionIsCopiedAsLevelTextAndPastedWhereItFits() {
        draftEditor = draftEditor("xgooo", "kpooo", "ooooo");
        drag(Tool.SELECT, 'x', 1, 1, 0, 0);
        assertThat(draftEditor.copy()).isEqualTo("xg\nkp\n");
        draftEditor.paste(draftEditor.copy());
        draftEditor.moveTo(new Cell(4, 2));
        assertBoard("xgooo", "kpooo", "ooooo");
        draftEditor.press(false);
        assertBoard("xgooo", "kooxg", "oookp");
    }

    @Test
    void withNoSelectionTheWholeLevelIsCopied() {
        Level level = Level.parse("title: Hall\nseed: 4\npog");
        assertThat(Level.parse(new DraftEditor(Draft.of(level)).copy())).isEqualTo(level);
    }

    @Test
    void theBoardGrowsForALargerPiece() {
        draftEditor = draftEditor("oo", "kk");
        draftEditor.paste("title: Wide\nxpgx");
        draftEditor.press(false);
        assertBoard("xpgx", "kkoo");
    }

    @Test
    void textThatIsNoGridIsRefusedAndTheSelectionStays() {
        draftEditor.selectAll();
        assertThatThrownBy(() -> draftEditor.paste("Hello world!")).isInstanceOf(FormatException.class);
        assertThat(draftEditor.selection()).contains(new Region(0, 0, 5, 3));
    }

    @Test
    void undoBringsBackWhatAResizeCutOff() {
        draftEditor = draftEditor("xgk", "hpz", "eds");
        draftEditor.moveTo(new Cell(2, 2));
        draftEditor.resize(1, 1, new Cell(1, 1));
        assertBoard("p");
        assertThat(draftEditor.cursor()).isEqualTo(new Cell(0, 0));
        draftEditor.resize(2, 2, new Cell(2, 2));
        assertBoard("oo", "op");
        draftEditor.undo();
        draftEditor.undo();
        assertBoard("xgk", "hpz", "eds");
    }

    @Test
    void aTypedWordIsOneStep() {
        drag(Tool.PENCIL, 'x', 0, 0);
        Draft before = draftEditor.draft();
        for (String typed : List.of("H", "", "C", "Ca", "Cave")) {
            draftEditor.amend(Document.of(before), Document.of(before.with(LevelSetting.TITLE, typed)));
        }
        assertThat(draftEditor.draft().get(LevelSetting.TITLE)).isEqualTo("Cave");
        draftEditor.undo();
        assertThat(draftEditor.draft()).isEqualTo(before);
    }

    @Test
    void aStrokeThatChangesNothingKeepsTheWayToRedo() {
        drag(Tool.PENCIL, 'x', 0, 0);
        draftEditor.undo();
        drag(Tool.ERASER, 'x', 1, 1);
        assertThat(draftEditor.canRedo()).isTrue();
        drag(Tool.PENCIL, 'g', 1, 1);
        assertThat(draftEditor.canRedo()).isFalse();
    }
}
