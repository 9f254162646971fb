package org.gemcade.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.gemcade.games.gems.Levels;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.pack.Zips;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackCommandsTest {
    private static final String TWO =
            "; Set\n; By the club\n\n; 1\n#####\n#@$.#\n#####\n\n; 2\n######\n#@$ .#\n######\n";

    @TempDir
    Path folder;

    @Test
    void importPrintsALevelAndNamesWhatItLost() throws IOException {
        Path maze = Files.writeString(folder.resolve("m.txt"), "Hedges\nFree to copy.\n######\n#S *G#\n######\n");
        Run run = Run.of("import", maze, "--from", "maze");

        assertThat(run.status()).isZero();
        assertThat(run.out()).startsWith("// Free to copy.");
        assertThat(Level.parse(run.out())).isEqualTo(Level.parse("title: Hedges\ntime: none\nxxxxxx\nxpoogx\nxxxxxx"));
        assertThat(run.err()).contains("warning: line 4, column 4: '*' means nothing in a text maze");
    }

    @ParameterizedTest
    @ValueSource(strings = {"new/pack", "sent.zip"})
    void importWritesAPackThatCheckTakesAndNeverReplacesOne(String name) throws IOException {
        Path file = Files.writeString(folder.resolve("two.sok"), TWO);
        Path out = folder.resolve(name);

        assertThat(Run.of("import", file, "--out", out).out()).contains("2 levels");
        Run check = Run.of("check", out);
        assertThat(check.status()).isZero();
        assertThat(check.out()).contains("2-set-2.txt: 6x3", "Set, by the club, levels that can be won: 2 of 2");
        Run.of("import", file, "--out", out).assertRefused("already there");
    }

    @Test
    void importRefusesWhatItCannotRead() throws IOException {
        Path level = Files.writeString(folder.resolve("level.txt"), "pog");

        Run.of("import", level).assertRefused("say what this is");
        Run.of("import", level, "--from", "chess").assertRefused("--from takes maze, pacman or sokoban");
        Run.of("import", level, "--from", "sokoban").assertRefused("this is not a Sokoban file");
        Run.of("import", folder.resolve("gone.xsb")).assertRefused("there is no such file");
    }

    @Test
    void otherCommandsPointToImport() throws IOException {
        Run.of("check", Files.writeString(folder.resolve("two.sok"), TWO))
                .assertRefused("'import --from sokoban' reads it");
    }

    @Test
    void checkGoesThroughAWholePackAndReplaysItsProofs() throws IOException {
        String proof = Levels.check(Level.parse("poog")).proof().orElseThrow().toText();
        String index = "level: bad\nlevel: a\nproof: a.replay\nlevel: b\nproof: a.replay";
        Path zip = Files.write(
                folder.resolve("p.zip"),
                Zips.of("pack.ini", index, "bad.txt", "p?g", "a.txt", "poog", "b.txt", "poxg", "a.replay", proof));
        Run run = Run.of("check", zip);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out())
                .contains(
                        "a.txt: 4x1, 1 gem, can be won, par 0:01 (by its recorded win)",
                        "b.txt: 4x1, 1 gem, cannot be won",
                        "1 of 3");
        assertThat(run.err()).contains("bad.txt: line 1", "b.txt: warning: its proof does not win");
    }
}
