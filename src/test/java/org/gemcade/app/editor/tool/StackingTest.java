package org.gemcade.app.editor.tool;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.gemcade.app.editor.draft.Board;
import org.gemcade.app.editor.draft.Brush;
import org.gemcade.app.editor.draft.BrushNames;
import org.gemcade.app.editor.draft.Draft;
import org.gemcade.app.editor.draft.DraftText;
import org.gemcade.engine.Cell;
import org.gemcade.games.gems.level.Level;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Stacks, chosen pairs, and the letters that the editor finds for them. */
class StackingTest {
    private DraftEditor editor = new DraftEditor(new Draft(Board.floor(8, 1), Map.of()));

    private void open(String text) {
        editor = new DraftEditor(DraftText.parseFile(text));
    }

    private void draw(String brush, int... columns) {
        editor.tools().take(Brush.named(brush));
        for (int x : columns) {
            press(x, false);
        }
    }

    private void press(int x, boolean erasing) {
        editor.moveTo(new Cell(x, 0));
        editor.press(erasing);
        editor.release();
    }

    private void select(int from, int to) {
        editor.tools().take(Tool.SELECT);
        editor.moveTo(new Cell(from, 0));
        editor.press(false);
        editor.moveTo(new Cell(to, 0));
        editor.release();
    }

    private String at(int x) {
        return BrushNames.of(editor.draft().board().stack(new Cell(x, 0)));
    }

    private int twinOf(int x) {
        return editor.draft().toLevel().plan().twins().get(new Cell(x, 0)).x();
    }

    private String text() {
        return editor.draft().toLevel().toText();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            ice/gem > Gem on ice
            gem/ice > Gem on ice
            target/crate > Crate on target
            red plate/chaser > Chaser on red plate
            plate/start > Start on plate
            chaser/blue key/conveyor left > Chaser on blue key on conveyor, left
            ice/gem/heart > Heart on ice
            ice/gem/start > Start on ice
            ice/chaser/crate > Crate on ice
            ice/gem/wall > Wall
            ice/gem/floor > Floor
            gate/gem > Gem
            teleporter/gem > Gem
            gem/teleporter > Teleporter
            """)
    void aBrushKeepsWhateverCanShareItsCell(String brushes, String stack) {
        List.of(brushes.split("/", -1)).forEach(brush -> draw(brush, 0));
        assertThat(at(0)).isEqualTo(stack);
    }

    @Test
    void erasingTakesOneLayerAtATimeEvenWhereMirrorsCross() {
        open("letter: 1 = chaser on gem on ice\np1g");
        editor.tools().take(new Mirror(true, true));
        for (String left : List.of("Gem on ice", "Ice", "Floor")) {
            press(1, true);
            assertThat(at(1)).isEqualTo(left);
        }
    }

    @Test
    void aStartThatMovesLeavesItsGround() {
        open("letter: 5 = start on plate\n5og");
        draw("start", 1);
        assertThat(text()).isEqualTo("format: 2\n_pg\n");
    }

    @Test
    void aMirrorTurnsConveyorsAndTurretsRound() {
        editor.tools().take(new Mirror(true, false));
        draw("conveyor right", 0);
        draw("turret up", 1);
        assertThat(List.of(at(7), at(6))).containsExactly("Conveyor, left", "Turret, up");
    }

    @Test
    void aFilesLettersAreKeptAndNewOnesAvoidThem() {
        open("letter: 1 = red key\nletter: r = red door\nletter: j = blue key\np1roooog");
        draw("red key", 3);
        draw("blue key", 4);
        draw("green key", 5);
        draw("roamer", 6);
        assertThat(text()).isEqualTo("""
                format: 2
                letter: 1 = red key
                letter: 3 = green key
                letter: 4 = roamer
                letter: j = blue key
                letter: r = red door
                p1r1j34g
                """);
    }

    @Test
    void aLevelThatNoLongerNeedsAnythingNewIsFormat1Again() {
        open("pig");
        Draft opened = editor.draft();
        draw("gem", 1);
        assertThat(text()).isEqualTo("format: 2\nletter: 1 = gem on ice\np1g\n");
        press(1, true);
        assertThat(text()).isEqualTo("format: 1\npig\n");
        assertThat(editor.draft()).isEqualTo(opened);
    }

    @Test
    void aCopiedPairIsANewPairAndAMovedHalfKeepsItsTwin() {
        open("letter: 1 = teleporter\npoo11ooog");
        select(3, 4);
        editor.paste(editor.copy());
        press(5, false);
        select(3, 3);
        String half = editor.copy();
        editor.erase();
        editor.paste(half);
        press(7, false);
        assertThat(List.of(twinOf(4), twinOf(5))).containsExactly(7, 6);
    }

    @Test
    void aPieceWhoseLettersMeanSomethingElseHereGetsOthers() {
        open("letter: 1 = red key\np1oog");
        editor.paste("letter: 1 = gem on ice\nletter: q = red key\n1q");
        press(2, false);
        assertThat(List.of(at(1), at(2), at(3))).containsExactly("Red key", "Gem on ice", "Red key");
    }

    @Test
    void moreStacksThanALevelHoldsAreAGapThatSurvivesBeingStored() {
        open("pg" + "o".repeat(60));
        int x = 2;
        for (String ground : List.of("ice", "spikes", "plate", "red plate", "blue plate", "crumbling floor")) {
            for (String item :
                    List.of("gem", "heart", "freeze", "key", "red key", "blue key", "green key", "crate", "chaser")) {
                draw(ground, x);
                draw(item, x++);
            }
        }
        assertThat(editor.draft().gap().orElseThrow().advice()).endsWith("This has 54.");
        assertThat(DraftText.parseFile(DraftText.of(editor.draft()))).isEqualTo(editor.draft());

        select(2, 5);
        editor.erase();
        assertThat(Level.parse(text()).legend().named()).hasSize(50);
    }
}
