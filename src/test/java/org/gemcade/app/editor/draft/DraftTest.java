package org.gemcade.app.editor.draft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Direction;
import org.gemcade.engine.FormatException;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.level.Legend;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.LevelSetting;
import org.junit.jupiter.api.Test;

class DraftTest {
    @Test
    void everyBrushIsInOneFamilyAndIsNamedAsALevelFileNamesIt() {
        assertThat(BrushFamily.all().stream().flatMap(family -> family.variants().stream()))
                .containsExactlyInAnyOrderElementsOf(Brush.all());
        assertThat(Brush.all().stream()
                        .flatMap(brush -> brush.letter().stream())
                        .map(String::valueOf))
                .containsExactlyInAnyOrder("oxp2tdisghkezm<>^vyubncra$*_|~!".split("", 31));
        for (Brush brush : Brush.all()) {
            assertThat(Legend.standard()
                            .naming('1', Stacks.words(brush.stack()))
                            .stack('1'))
                    .contains(brush.stack());
        }
        for (Direction way : Direction.values()) {
            assertThat(Brush.patroller(way).heading()).contains(way);
        }
        assertThat(Brush.named("patroller").heading()).isEmpty();
        assertThat(BrushNames.of(Brush.spelled('Y').orElseThrow())).isEqualTo("Patroller, up left");
        assertThat(BrushFamily.of(Brush.named("red key")).variants())
                .extracting(Brush::name)
                .containsExactly("key", "red key", "green key", "blue key");
    }

    @Test
    void everyLevelOfTheCampaignAndEveryOddLetterComesThroughUnchanged() {
        List<Level> levels = new ArrayList<>(List.of(Level.parse("""
                look: starfall
                tip: letter: 1 = wall
                letter: w = wall
                letter: 1 = floor
                letter: g = gem on floor
                letter: t = target
                letter: é = chaser on gem on teleporter
                letter: 3 = crate on ice
                letter: 4 = crate on ice
                letter: 5 = second start on red plate
                wx1gtéé345p
                """)));
        Campaign campaign = Campaign.standard();
        IntStream.rangeClosed(1, campaign.size()).mapToObj(campaign::level).forEach(levels::add);
        for (Level level : levels) {
            Draft draft = DraftText.parseFile(level.toText());
            assertThat(draft.gap()).isEmpty();
            assertThat(draft.toLevel()).isEqualTo(level);
            assertThat(DraftText.parse(DraftText.of(draft))).isEqualTo(draft);
        }
    }

    @Test
    void targetsNeedNoGemButEnoughCrates() {
        assertThat(DraftText.parse("p$*").gap()).isEmpty();
        assertThat(DraftText.parseFile("format: 2\np$**").gap())
                .contains(new Gap(
                        "There are fewer crates than targets. Place 1 more.", List.of(new Cell(2, 0), new Cell(3, 0))));
        assertThat(DraftText.parse("letter: q = crate on target\npq")
                        .gap()
                        .orElseThrow()
                        .advice())
                .startsWith("Every target has its crate");
        assertThat(DraftText.parse("pg" + "o".repeat(499) + ("\n" + "$".repeat(501)).repeat(2))
                        .gap()
                        .orElseThrow()
                        .advice())
                .endsWith("Erase 2.");
    }

    @Test
    void aFaultyLetterLineIsRefusedWithItsPlace() {
        assertThatThrownBy(() -> DraftText.parsePiece("letter: 1 = pink key\n1"))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith("line 1: nothing is called 'pink key'");
        assertThatThrownBy(() -> DraftText.parsePiece("letter: p = ice\np")).isInstanceOf(FormatException.class);
        assertThatThrownBy(() -> DraftText.parsePiece("letter: q = ice\nletter: Q = gem\nq"))
                .hasMessageContaining("named twice");
    }

    @Test
    void aSettingLeftAloneFollowsTheBoard() {
        Draft draft = Draft.of(Level.parse("seed: 77\npgoo")).with(new Board(List.of("pggg")));
        assertThat(draft.toLevel().toText()).isEqualTo("format: 1\nseed: 77\npggg\n");
        assertThat(draft.toLevel().timeLimit()).contains(Duration.ofSeconds(39));
    }

    @Test
    void aBlankValueBringsTheDefaultBack() {
        assertThat(Draft.of(Level.parse("lives: 9\npg"))
                        .with(LevelSetting.LIVES, " ")
                        .toLevel()
                        .lives())
                .isEqualTo(3);
    }

    @Test
    void aParOutlivesANewTitleButNotANewBoardOrRule() {
        Draft draft = Draft.of(Level.parse("par: 5\npog"));
        assertThat(draft.with(LevelSetting.TITLE, "A").get(LevelSetting.PAR)).isEqualTo("5");
        assertThat(draft.with(LevelSetting.SEED, "2").get(LevelSetting.PAR)).isEmpty();
        assertThat(draft.with(new Board(List.of("pgo"))).get(LevelSetting.PAR)).isEmpty();
    }

    @Test
    void aValueThatNoFileCouldHoldIsRefusedWithTheReason() {
        assertThatThrownBy(() -> Draft.blank().with(LevelSetting.LIVES, "100"))
                .hasMessage("'lives' takes a whole number from 1 to 99, not '100'");
        assertThatThrownBy(() -> Draft.blank().with(LevelSetting.TITLE, "A\nlives: 9"))
                .hasMessageContaining("one line");
    }

    @Test
    void aTitleMayLookLikeAnythingElse() {
        for (String title : List.of("<html><b>x", "a: b, c; \"d\"", "// no comment", "日本語 \uD83D\uDC8E")) {
            Draft draft = DraftText.parse("pg").with(LevelSetting.TITLE, title);
            assertThat(draft.toLevel().title()).isEqualTo(title);
            assertThat(DraftText.parse(DraftText.of(draft))).isEqualTo(draft);
        }
    }

    @Test
    void aGapSaysWhatToDoNext() {
        assertThat(Draft.blank().gap()).contains(new Gap("Place a gem, or a target and a crate.", List.of()));
        assertThat(DraftText.parse("gx").gap()).contains(new Gap("Place the start.", List.of()));
        assertThat(DraftText.parse("pgttt").gap())
                .contains(new Gap("The teleporter at row 1, column 5 needs a twin.", List.of(new Cell(4, 0))));
        assertThat(DraftText.parse("pgp").gap().orElseThrow().cells()).containsExactly(new Cell(0, 0), new Cell(2, 0));
    }

    @Test
    void aPieceReadsTheSameHoweverItWasTyped() {
        for (String text : List.of(
                "oxo\nogk",
                "\toxo\n\togk",
                ",,\no,x,o\no,g,k\n,,",
                "\"o\",\"x\",\"o\"\n\"o\",\"g\",\"k\"",
                "\uFEFF.#.\r\n-GK\r\n\r\n",
                "  o x o\n  o g k",
                ",x,\n,g,k",
                "o,x,o,\no,g,k,",
                "o;x;o;\no;g;k",
                "oxo,\nogk,",
                "\t\t\t\t\n\to\tx\to\t\n\to\tg\tk\t",
                "\tx\t\n\tg\tk\n",
                "// hi\nlives: 2\no;x;o\no;g;k")) {
            assertThat(DraftText.parsePiece(text).rows()).as(text).containsExactly("oxo", "ogk");
        }
    }

    @Test
    void aSpreadsheetsEmptyRowIsFloorOnlyWhereOtherCellsAreLeftEmpty() {
        assertThat(DraftText.parsePiece("x,\n,").rows()).containsExactly("xo", "oo");
        assertThat(DraftText.parsePiece("x\t\n\t\n\tk\n").rows()).containsExactly("xo", "oo", "ok");
        assertThat(DraftText.parsePiece("x,k\n,").rows()).containsExactly("xk");
    }

    @Test
    void aWordInASpreadsheetsCellIsNotReadAsLetters() {
        assertThatThrownBy(() -> DraftText.parsePiece("x,remarks"))
                .hasMessage("line 1: a cell holds one letter, not 'remarks'");
    }

    @Test
    void aWholeLevelWithABareTitleIsPastedWithoutTheTitle() {
        assertThat(DraftText.parsePiece("First light\n\nxpgx").rows()).containsExactly("xpgx");
    }

    @Test
    void aPieceThatIsNoGridIsRefusedWithThePlace() {
        assertThatThrownBy(() -> DraftText.parsePiece("xx\nxxx"))
                .hasMessage("line 2: this row has 3 cells, the first 2");
        assertThatThrownBy(() -> DraftText.parsePiece("x\u001Bx")).hasMessage("line 1: 'U+001B' is not in the legend");
        assertThatThrownBy(() -> DraftText.parsePiece(" \n")).hasMessage("there is no grid");
        assertThatThrownBy(() -> DraftText.parsePiece("x\n".repeat(513))).hasMessageContaining("at most 512x512");
        assertThatThrownBy(() -> DraftText.parsePiece("x".repeat(3_000_000))).hasMessageContaining("2 MB");
    }
}
