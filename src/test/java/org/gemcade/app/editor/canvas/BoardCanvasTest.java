package org.gemcade.app.editor.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import org.gemcade.app.editor.check.Finding;
import org.gemcade.app.editor.draft.Board;
import org.gemcade.app.editor.draft.Brush;
import org.gemcade.app.editor.draft.Draft;
import org.gemcade.app.editor.draft.Region;
import org.gemcade.app.editor.tool.DraftEditor;
import org.gemcade.app.editor.tool.Mirror;
import org.gemcade.app.ui.MenuKey;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Rng;
import org.gemcade.games.gems.level.Look;
import org.gemcade.testing.EventThread;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(EventThread.class)
class BoardCanvasTest {
    private static final Finding NOTHING =
            new Finding(Finding.State.CHECKING, "", List.of(), Optional.empty(), Optional.empty());

    private final DraftEditor draftEditor = new DraftEditor(Draft.blank());
    private final BoardCanvas canvas = new BoardCanvas(draftEditor, () -> NOTHING);
    private final JScrollPane pane = canvas.inScrollPane();

    @BeforeEach
    void layOut() {
        pane.setSize(432, 332);
        pane.doLayout();
        pane.getViewport().doLayout();
    }

    private void mouse(int id, int button, int column, int row) {
        Rectangle box = canvas.boardLayout().bounds(new Cell(column, row));
        canvas.dispatchEvent(new MouseEvent(canvas, id, 0, 0, box.x + 1, box.y + 1, 0, 0, 1, false, button));
    }

    @Test
    void theBoardFitsItsPaneThroughAResize() {
        assertThat(canvas.boardLayout()).isEqualTo(new BoardLayout(16, 16, 20));
        draftEditor.resize(100, 15, new Cell(0, 0));
        assertThat(canvas.boardLayout().tile()).isEqualTo(4);
    }

    @Test
    void theLeftButtonDrawsAndTheRightErasesEachInOneStep() {
        mouse(MouseEvent.MOUSE_PRESSED, MouseEvent.BUTTON1, 3, 5);
        mouse(MouseEvent.MOUSE_DRAGGED, MouseEvent.NOBUTTON, 7, 5);
        mouse(MouseEvent.MOUSE_RELEASED, MouseEvent.BUTTON1, 7, 5);
        mouse(MouseEvent.MOUSE_PRESSED, MouseEvent.BUTTON3, 5, 5);
        mouse(MouseEvent.MOUSE_RELEASED, MouseEvent.BUTTON3, 5, 5);
        assertThat(draftEditor.draft().board().rows().get(5)).startsWith("xooxxoxxo");
        draftEditor.undo();
        draftEditor.undo();
        assertThat(draftEditor.draft()).isEqualTo(Draft.blank());
    }

    @Test
    void aClickBesideTheBoardDrawsNothing() {
        mouse(MouseEvent.MOUSE_PRESSED, MouseEvent.BUTTON3, -1, 5);
        mouse(MouseEvent.MOUSE_RELEASED, MouseEvent.BUTTON3, -1, 5);
        assertThat(draftEditor.canUndo()).isFalse();
    }

    @Test
    void paintingOnlyTheChangesGivesTheSamePictureAsPaintingAll() {
        for (int tile : List.of(6, 16)) {
            Rng random = new Rng(tile);
            BoardLayout layout = new BoardLayout(8, 8, tile);
            Tiles tiles = new Tiles();
            CanvasState last = state(Board.floor(6, 6), new Cell(0, 0));
            BufferedImage kept = new BufferedImage(112, 112, BufferedImage.TYPE_INT_RGB);
            Rectangle all = new Rectangle(112, 112);
            paint(last, kept, all, layout, tiles);
            for (int step = 0; step < 60; step++) {
                Cell cell = new Cell(random.nextInt(6), random.nextInt(6));
                Board board = last.board()
                        .painted(
                                Stream.of(cell),
                                Brush.named(random.pick(List.of(
                                        "wall", "wall", "wall", "crate", "floor", "teleporter", "pit", "ice"))));
                CanvasState next = state(board, new Cell(random.nextInt(6), random.nextInt(6)));
                for (Region change : next.changesSince(last)) {
                    Rectangle dirty = layout.bounds(change);
                    dirty.grow(CanvasOverlays.overhang(), CanvasOverlays.overhang());
                    paint(next, kept, dirty, layout, tiles);
                }
                BufferedImage fresh = new BufferedImage(112, 112, BufferedImage.TYPE_INT_RGB);
                paint(next, fresh, all, layout, tiles);
                assertThat(Arrays.mismatch(pixels(kept), pixels(fresh)))
                        .as("step %d", step)
                        .isEqualTo(-1);
                last = next;
            }
        }
    }

    private static CanvasState state(Board board, Cell cursor) {
        return new CanvasState(
                board,
                Look.HARBOUR,
                cursor,
                Optional.of(Brush.spelled('g').orElseThrow()),
                Optional.empty(),
                Mirror.NONE,
                false,
                Optional.empty(),
                NOTHING,
                false);
    }

    private static void paint(CanvasState state, BufferedImage image, Rectangle clip, BoardLayout layout, Tiles tiles) {
        Graphics2D g = image.createGraphics();
        g.setClip(clip);
        g.clearRect(0, 0, image.getWidth(), image.getHeight());
        state.paint(g, layout, tiles, true);
        g.dispose();
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    @ParameterizedTest
    @CsvSource({"CONTROL, ctrl RIGHT, meta RIGHT", "COMMAND, meta RIGHT, ctrl RIGHT"})
    void theMenuKeyLeaps(MenuKey menuKey, String leap, String unbound) {
        BoardCanvas board = new BoardCanvas(draftEditor, () -> NOTHING, menuKey);
        draftEditor.moveTo(new Cell(1, 1));
        board.getActionForKeyStroke(KeyStroke.getKeyStroke(leap)).actionPerformed(new ActionEvent(board, 0, ""));

        assertThat(draftEditor.cursor()).isEqualTo(new Cell(6, 1));
        assertThat(board.getActionForKeyStroke(KeyStroke.getKeyStroke(unbound))).isNull();
    }

    @Test
    void onAMacCommandClickPicksAndControlClickErases() {
        BoardCanvas board = new BoardCanvas(draftEditor, () -> NOTHING, MenuKey.COMMAND);
        click(board, InputEvent.META_DOWN_MASK, new Cell(3, 5));
        assertThat(draftEditor.canUndo()).as("nothing is drawn").isFalse();
        click(board, 0, new Cell(0, 5));
        assertThat(draftEditor.draft().board().rows().get(5))
                .as("floor was picked")
                .startsWith("oooo");

        draftEditor.tools().take(Brush.spelled('g').orElseThrow());
        click(board, InputEvent.CTRL_DOWN_MASK, new Cell(0, 6));
        assertThat(draftEditor.draft().board().rows().get(6)).startsWith("oooo");
    }

    private static void click(BoardCanvas board, int modifiers, Cell cell) {
        Rectangle box = board.boardLayout().bounds(cell);
        for (int id : List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)) {
            board.dispatchEvent(
                    new MouseEvent(board, id, 0, modifiers, box.x + 1, box.y + 1, 0, 0, 1, false, MouseEvent.BUTTON1));
        }
    }
}
