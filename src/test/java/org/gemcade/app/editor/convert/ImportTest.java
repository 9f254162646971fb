package org.gemcade.app.editor.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.gemcade.app.editor.file.PackWriter;
import org.gemcade.app.text.Wording;
import org.gemcade.games.gems.Levels;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.pack.PackIndex;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImportTest {
    private static final String PUZZLE = "#####\n#@$.#\n#####\n";

    private static Import read(Dialect dialect, String text) {
        return Conversion.of(text, dialect, "file");
    }

    private static List<String> grid(Import found) {
        return found.levels()
                .get(0)
                .toText()
                .lines()
                .filter(line -> !line.contains(":"))
                .toList();
    }

    private static List<String> titles(Import found) {
        return found.levels().stream().map(Level::title).toList();
    }

    @Test
    void aMazesGoalBecomesTheGemAndNothingHurriesOrHunts() {
        Import maze = read(Dialect.MAZE, """
                #######
                S . # #
                # #   E
                #######
                """);

        assertThat(grid(maze)).containsExactly("xxxxxxx", "poooxox", "xoxooog", "xxxxxxx");
        assertThat(maze.levels().get(0).timeLimit()).isEmpty();
        assertThat(read(Dialect.MAZE, "S" + ".".repeat(90) + "#G")
                        .levels()
                        .get(0)
                        .monsters())
                .isZero();
        assertThat(maze.losses()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFF####\r\n#S #\r\n# G\r\n####\r\n",
                "\t####\n\t#S #\n\t# G\t\n\t####",
                "####\n\n#S\u00A0#\n\n# G \n\n####\n\n",
                "# # # #\n# S . #\n#   G\n# # # #",
                "```text\n####\n#s #\n# g\n####\n```\n"
            })
    void aMazeAsPeopleSaveItReadsLikeACleanOne(String text) {
        Import maze = read(Dialect.MAZE, text);

        assertThat(grid(maze)).containsExactly("xxxx", "xpox", "xogo", "xxxx");
        assertThat(maze.losses()).isEmpty();
        assertThat(titles(maze)).containsExactly("file");
    }

    @Test
    void aPacManBoardHasGemsCrystalsAndGhosts() {
        Import board = read(Dialect.PACMAN, """
                %%%%%%%%
                %o..P .%
                 .%--%.
                %.#GG%.%
                %%%%%%%%
                """);

        assertThat(grid(board)).containsExactly("xxxxxxxx", "x!ggpogx", "ogxooxgo", "xgxcaxgx", "xxxxxxxx");
        assertThat(board.losses())
                .map(Wording::say)
                .containsExactly(
                        "line 3, column 4: '-' means nothing in a Pac-Man board; it becomes floor, here and in 1 more of its cells",
                        "line 3, column 1: this tunnel does not lead round to the other side; a pair of teleporters can");
    }

    @Test
    void aRaggedSokobanBoardKeepsItsShapeAndIsWon() {
        Import puzzle = read(Dialect.SOKOBAN, """
                  ####
                ###  #
                # $+ #
                #   *##
                #####
                """);

        assertThat(grid(puzzle)).containsExactly("xxxxxxx", "xxxooxx", "xo$joxx", "xoooqxx", "xxxxxxx");
        assertThat(puzzle.levels().get(0).timeLimit()).isEmpty();
        assertThat(Levels.check(puzzle.levels().get(0)).isWinnable()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"6#|#@-$.#|6#", "######\n#p_b.#\n######", "6#|#@ $.#|\n6#|"})
    void sokobansOtherSpellingsMeanTheSame(String text) {
        assertThat(grid(read(Dialect.SOKOBAN, text))).containsExactly("xxxxxx", "xpo$*x", "xxxxxx");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "; Set\n\n; One\n\nB\n; Two\n\nB",
                "; Set\n; One\nB; Two\nB",
                "Set\n\nOne\nB\nTwo\nB",
                "# Set\n\n# One\nB\n##########\n\n# Two\nB",
                "Set\n\nBTitle: One\n\nBTitle: Two\n",
                "Title: Set\n\nBTitle: One\n\nBTitle: Two\n",
                "Title: Set\n\nTitle: One\nB\nTitle: Two\nB",
                ":: A remark ::\nCollection: Set\n\nOne\nBAuthor: X\n\nTwo\nBAuthor: X\n",
            })
    void titlesAreFoundAboveAndBelowTheirBoards(String layout) {
        Import set = read(Dialect.SOKOBAN, layout.replace("B", PUZZLE));

        assertThat(titles(set)).containsExactly("One", "Two");
        assertThat(set.index().title()).isEqualTo("Set");
    }

    @Test
    void numbersGetTheCollectionsNameWhereverTheyStand() {
        assertThat(titles(read(Dialect.SOKOBAN, "; Set (2 puzzles)\n\n; 1\n'Go'\n\nB\n; 2\n\nB".replace("B", PUZZLE))))
                .containsExactly("Set 1: Go", "Set 2");
        assertThat(titles(read(Dialect.SOKOBAN, "; Set\n\nB\n; 1\n\nB\n; 2\n".replace("B", PUZZLE))))
                .containsExactly("Set 1", "Set 2");
        assertThat(titles(read(Dialect.SOKOBAN, PUZZLE + "\n" + PUZZLE))).containsExactly("file 1", "file 2");
    }

    @Test
    void creditsAndAllOtherTextAreKept() {
        Import set = read(Dialect.SOKOBAN, """
                Title: Set
                Author: The club
                Free to pass on.

                BTitle: One
                Comment:
                Mind the wall.
                Comment-End:

                BTitle: Two
                Author: A guest
                Solution: R
                """.replace("B", PUZZLE));

        assertThat(set.levels()).extracting(Level::author).containsExactly("The club", "A guest");
        assertThat(set.index().author()).isEqualTo("The club");
        assertThat(set.index().notes()).contains("Free to pass on.", "One: Mind the wall.", "Two: Solution: R");
        assertThat(PackIndex.parse(PackWriter.text(set.index()))).isEqualTo(set.index());
    }

    @Test
    void aBadPuzzleIsNamedWithItsLineAndTheOthersAreKept() {
        Import set = read(Dialect.SOKOBAN, """
                ; Good
                B
                ; Alone
                #####
                # $.#
                #####

                ; Strange
                ######
                #@$.X#
                ######

                ; Short
                ######
                #@$..#
                ######
                """.replace("B", PUZZLE));

        assertThat(titles(set)).containsExactly("Good");
        assertThat(set.losses())
                .map(Wording::say)
                .containsExactly(
                        "line 7: this board has no start; write @ for it, so 'Alone' is left out",
                        "line 13, column 5: 'X' means nothing in a Sokoban file, so 'Strange' is left out",
                        "line 17: there are fewer crates (1) than targets (2), so 'Short' is left out");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            .###/#S #/####       | line 1: this maze has no goal
            .###/#SS#/#G##       | line 2, column 3: this is a second start
            .###/#S\tG/####      | line 2: a tab has no width
            Dear all,/see you.   | this is not a text maze
            """)
    void aBoardThatGivesNoLevelIsRefusedWithItsCause(String text, String message) {
        assertThatThrownBy(() -> read(Dialect.MAZE, text.replace('/', '\n'))).hasMessageStartingWith(message);
    }

    @Test
    void whatIsPastALimitIsNamed() {
        assertThat(read(Dialect.SOKOBAN, (PUZZLE + "\n").repeat(1002)).losses())
                .map(Wording::say)
                .containsExactly("line 4001: a pack holds 1000 levels, so the 2 boards from here on are left out");
        assertThatThrownBy(() -> read(Dialect.MAZE, "S" + "#".repeat(600) + "G"))
                .hasMessageContaining("602x1 cells");
        assertThatThrownBy(() -> read(Dialect.SOKOBAN, "512#\n".repeat(9000))).hasMessageContaining("cells together");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ;1/#####/#@$.#/#####        | SOKOBAN
            %%%%%/%P.G%/%%%%%           | PACMAN
            .#####/#P.oG#/######        | PACMAN
            A maze/#####/#S G#/#####    | MAZE
            .###/#S.G/####              | MAZE
            .###/#P.G/####              |
            xxxx/pogx/xxxx              |
            .####/#P.G#/#k?d#           |
            tip: x/#####/#P G#/#####    |
            """)
    void aFileIsKnownByItsSignsAndALevelWithASlipIsNot(String text, Dialect dialect) {
        assertThat(Recogniser.of(text.replace('/', '\n'))).isEqualTo(Optional.ofNullable(dialect));
    }
}
