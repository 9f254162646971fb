package org.gemcade.app.editor.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gemcade.app.editor.draft.Board;
import org.gemcade.app.editor.draft.Brush;
import org.gemcade.app.editor.draft.Draft;
import org.gemcade.app.editor.draft.DraftText;
import org.gemcade.app.editor.draft.Orientation;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Rng;
import org.gemcade.games.gems.level.LevelSetting;

class DraftEditorPropertiesTest {
    @Property(tries = 100, seed = "4")
    void undoingEverythingRestoresEachDraftAndRedoingEverythingReturns(@ForAll long seed) {
        Rng random = new Rng(seed);
        DraftEditor draftEditor = new DraftEditor(Draft.blank());
        List<Draft> steps = new ArrayList<>(List.of(draftEditor.draft()));
        for (int edit = 0; edit < 40; edit++) {
            edit(draftEditor, random);
            if (!draftEditor.draft().equals(steps.get(steps.size() - 1))) {
                steps.add(draftEditor.draft());
            }
        }
        for (int step = steps.size() - 2; step >= 0; step--) {
            draftEditor.undo();
            assertThat(draftEditor.draft()).isEqualTo(steps.get(step));
        }
        assertThat(draftEditor.canUndo()).isFalse();
        for (Draft step : steps.subList(1, steps.size())) {
            draftEditor.redo();
            assertThat(draftEditor.draft()).isEqualTo(step);
        }
        assertThat(draftEditor.canRedo()).isFalse();
    }

    @Property(tries = 60, seed = "5")
    void everyDraftSurvivesItsTextAndIsALevelExactlyWhenItHasNoGap(@ForAll long seed) {
        Rng random = new Rng(seed);
        DraftEditor draftEditor = new DraftEditor(Draft.blank());
        for (int edit = 0; edit < 20; edit++) {
            edit(draftEditor, random);
            Draft draft = draftEditor.draft();
            assertThat(DraftText.parse(DraftText.of(draft))).isEqualTo(draft);
            assertThat(draft.board().find(stack -> stack.start() == 1)).hasSizeLessThan(2);
            assertThat(catchThrowable(draft::toLevel) != null)
                    .isEqualTo(draft.gap().isPresent());
        }
    }

    @Property(tries = 60, seed = "6")
    void mirroredStrokesKeepABoardSymmetric(@ForAll long seed) {
        Rng random = new Rng(seed);
        DraftEditor draftEditor =
                new DraftEditor(new Draft(Board.floor(1 + random.nextInt(12), 1 + random.nextInt(12)), Map.of()));
        draftEditor.tools().take(new Mirror(true, true));
        for (int edit = 0; edit < 10; edit++) {
            draftEditor.tools().take(Brush.named(random.pick(List.of("wall", "gem", "ice"))));
            stroke(draftEditor, random, random.pick(List.of(Tool.values())));
            List<String> rows = draftEditor.draft().board().rows();
            for (int y = 0; y < rows.size(); y++) {
                assertThat(new StringBuilder(rows.get(y)).reverse()).hasToString(rows.get(y));
                assertThat(rows.get(rows.size() - 1 - y)).isEqualTo(rows.get(y));
            }
        }
    }

    private static void edit(DraftEditor draftEditor, Rng random) {
        switch (random.nextInt(10)) {
            case 0 ->
                draftEditor.resize(
                        1 + random.nextInt(25), 1 + random.nextInt(25), new Cell(random.nextInt(3), random.nextInt(3)));
            case 1 -> {
                stroke(draftEditor, random, Tool.SELECT);
                draftEditor.paste(draftEditor.copy());
                draftEditor.moveTo(anywhere(random));
                draftEditor.press(false);
            }
            case 2 -> draftEditor.erase();
            case 3 ->
                draftEditor.edit(draftEditor
                        .draft()
                        .with(
                                random.pick(List.copyOf(
                                        EnumSet.complementOf(EnumSet.of(LevelSetting.FORMAT, LevelSetting.LOOK)))),
                                "" + (1 + random.nextInt(9))));
            case 4 -> {
                stroke(draftEditor, random, Tool.SELECT);
                draftEditor.turn(random.pick(List.of(Orientation.TURNED_RIGHT, Orientation.flipped(true, false))));
                draftEditor.release();
            }
            default -> {
                draftEditor.tools().take(new Mirror(random.nextInt(2) == 0, random.nextInt(2) == 0));
                draftEditor
                        .tools()
                        .take(random.nextInt(4) == 0 ? Brush.spelled('g').orElseThrow() : random.pick(Brush.all()));
                stroke(draftEditor, random, random.pick(List.of(Tool.values())));
            }
        }
    }

    private static void stroke(DraftEditor draftEditor, Rng random, Tool tool) {
        draftEditor.tools().take(tool);
        draftEditor.moveTo(anywhere(random));
        draftEditor.press(false);
        for (int move = random.nextInt(4); move > 0; move--) {
            draftEditor.moveTo(anywhere(random));
        }
        draftEditor.release();
    }

    private static Cell anywhere(Rng random) {
        return new Cell(random.nextInt(28) - 3, random.nextInt(24) - 3);
    }
}
