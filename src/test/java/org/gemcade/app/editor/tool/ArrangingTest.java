package org.gemcade.app.editor.tool;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.gemcade.app.editor.draft.Board;
import org.gemcade.app.editor.draft.Brush;
import org.gemcade.app.editor.draft.Draft;
import org.gemcade.app.editor.draft.Link;
import org.gemcade.app.editor.draft.Orientation;
import org.gemcade.engine.Cell;
import org.gemcade.games.gems.Campaign;
import org.junit.jupiter.api.Test;

/** Dragging, turning and flipping a selection, and linking by pointing. */
class ArrangingTest {
    private DraftEditor draftEditor;

    private void open(String... rows) {
        draftEditor = DraftEditorTest.draftEditor(rows);
    }

    private void drag(Tool tool, int fromX, int fromY, int toX, int toY) {
        draftEditor.tools().take(tool);
        draftEditor.moveTo(new Cell(fromX, fromY));
        if (!draftEditor.grab()) {
            draftEditor.press(false);
        }
        draftEditor.moveTo(new Cell(toX, toY));
        draftEditor.release();
    }

    private Board board() {
        return draftEditor.draft().board();
    }

    @Test
    void aDraggedSelectionLeavesFloorAndIsOneStep() {
        open("xgooo", "ooooo");
        drag(Tool.SELECT, 0, 0, 1, 0);
        drag(Tool.SELECT, 0, 0, 9, 1);
        assertThat(board().rows()).containsExactly("ooooo", "oooxg");
        draftEditor.undo();
        assertThat(board().rows()).containsExactly("xgooo", "ooooo");
    }

    @Test
    void whatPointsSomewhereTurnsWithTheBoard() {
        open("p>g", "xoo");
        draftEditor.selectAll();
        draftEditor.turn(Orientation.TURNED_RIGHT);
        assertThat(board().rows()).containsExactly("xp", "ov", "og");
        draftEditor.turn(Orientation.flipped(false, true));
        assertThat(board().rows()).containsExactly("og", "o^", "xp");
    }

    @Test
    void aTurnCoversNothingOutsideTheSelectionUntilItIsLaidDown() {
        open("ogo", "xxx", "ooo");
        drag(Tool.SELECT, 0, 1, 2, 1);
        draftEditor.turn(Orientation.TURNED_RIGHT);
        assertThat(draftEditor.shown().rows()).containsExactly("oxo", "oxo", "oxo");
        draftEditor.turn(Orientation.TURNED_LEFT);
        draftEditor.press(false);
        assertThat(board().rows()).containsExactly("ogo", "xxx", "ooo");
    }

    @Test
    void fourTurnsLeaveEveryLevelOfTheCampaignAsItWas() {
        for (int number = 1; number <= Campaign.standard().size(); number++) {
            draftEditor = new DraftEditor(Draft.of(Campaign.standard().level(number)));
            Board before = board();
            draftEditor.selectAll();
            for (int turn = 0; turn < 4; turn++) {
                draftEditor.turn(Orientation.TURNED_RIGHT);
            }
            assertThat(before.whole().cells())
                    .allMatch(cell -> Brush.layersOf(board().stack(cell)).equals(Brush.layersOf(before.stack(cell))));
            assertThat(board().twins()).isEqualTo(before.twins());
        }
    }

    @Test
    void twoTeleportersBecomeTwinsAndSoDoThoseTheyLeave() {
        open("ptototot", "goooooo.");
        drag(Tool.LINK, 1, 0, 7, 0);
        assertThat(board().twins())
                .containsEntry(new Cell(1, 0), new Cell(7, 0))
                .containsEntry(new Cell(3, 0), new Cell(5, 0));
    }

    @Test
    void twinsStayTwinsWhenOneIsDraggedPastAnotherPair() {
        open("ttotto");
        drag(Tool.SELECT, 0, 0, 0, 0);
        drag(Tool.SELECT, 0, 0, 5, 0);
        assertThat(board().twins()).containsEntry(new Cell(1, 0), new Cell(5, 0));
    }

    @Test
    void aLinkedPlateOpensItsOwnGateAlone() {
        open("p__||g");
        drag(Tool.LINK, 1, 0, 4, 0);
        assertThat(Link.on(board()))
                .extracting(link -> List.of(link.from().x(), link.to().x()))
                .containsExactlyInAnyOrder(List.of(1, 4), List.of(2, 3));
    }
}
