package org.gemcade.games.gems.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gemcade.engine.Replay;
import org.gemcade.engine.io.TextFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LevelFileTest {
    @TempDir
    Path folder;

    @Test
    void aSavedRandomLevelReopensAsTheSameGame() throws IOException {
        Path file = folder.resolve("mine.txt");
        Level.random(1).write(file);
        Level.random(42).write(file);
        assertThat(Level.read(file)).isEqualTo(Level.random(42));
        assertThat(Level.read(file).seed()).isEqualTo(42);
        assertThat(folder.toFile().list()).containsExactly("mine.txt");
    }

    @Test
    void aFailedSaveSaysWhyAndLeavesNothingBehind() throws IOException {
        Path taken = Files.createDirectory(folder.resolve("taken"));
        assertThatIOException().isThrownBy(() -> Level.random(1).write(taken)).withMessageContaining("not a file");
        assertThatIOException()
                .isThrownBy(() -> Level.random(1).write(folder.resolve("no/such.txt")))
                .withMessageEndingWith("such.txt: its folder does not exist");
        assertThat(folder.toFile().list()).containsExactly("taken");
    }

    @Test
    void aSaveThatFailsHalfWayLeavesTheOldFileWhole() throws IOException {
        Path file = Files.writeString(folder.resolve("mine.txt"), "pg");
        assertThatIOException().isThrownBy(() -> TextFiles.write(file, "half a pair: \uD83D"));
        assertThat(file).hasContent("pg");
        assertThat(folder.toFile().list()).containsExactly("mine.txt");
    }

    @Test
    void aMissingOrEmptyFileIsAnErrorToRead() throws IOException {
        Path file = folder.resolve("mine.txt");
        assertThatIOException()
                .isThrownBy(() -> Level.read(file))
                .withMessageEndingWith("mine.txt: there is no such file");
        Files.writeString(file, "");
        assertThatIOException()
                .isThrownBy(() -> Level.read(file))
                .withMessageEndingWith("mine.txt: the level is empty");
    }

    @Test
    void aMissingOrEmptyFileCanGiveARandomLevelThatSaysWhy() throws IOException {
        Path file = folder.resolve("mine.txt");
        assertThat(Level.readOrRandom(file).warnings())
                .containsExactly("mine.txt does not exist, so this is a random level");
        Files.writeString(file, "\uFEFF \r\n");
        assertThat(Level.readOrRandom(file).warnings()).containsExactly("mine.txt is empty, so this is a random level");
        Files.writeString(file, "p?g");
        assertThatIOException().isThrownBy(() -> Level.readOrRandom(file));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ISO-8859-1", "UTF-16", "UTF-16LE"})
    void anotherEncodingIsNamedAsTheCause(String charset) throws IOException {
        for (String text : List.of("title: Café\npg", charset.startsWith("UTF") ? "title: Plain\npg" : "Café\n\npg")) {
            Path file = Files.writeString(folder.resolve("mine.txt"), text, Charset.forName(charset));
            assertThatIOException().isThrownBy(() -> Level.read(file)).withMessageContaining("not UTF-8");
        }
    }

    @Test
    void aFilePastTwoMegabytesIsRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("big.txt"), "pg" + "\n".repeat(2 * 1024 * 1024));
        assertThatIOException().isThrownBy(() -> Level.read(file)).withMessageContaining("limit of 2 MB");
    }

    @Test
    void aHostReadsALevelFromItsOwnJar() throws IOException {
        assertThat(Level.readResource(LevelFileTest.class, "bundled.txt").title())
                .isEqualTo("From the jar");
        assertThatIOException()
                .isThrownBy(() -> Level.readResource(LevelFileTest.class, "absent.txt"))
                .withMessageContaining("no such resource");
    }

    @Property(tries = 300, seed = "17")
    void arbitraryBytesGiveAClearErrorAsALevelAndAsAReplay(@ForAll byte[] bytes) throws IOException {
        Path file = Files.write(Files.createTempFile("bytes", ".txt"), bytes);
        try {
            assertThatIOException().isThrownBy(() -> Replay.read(file)).withMessageStartingWith(file.toString());
            assertThat(Level.read(file).gems()).isPositive();
        } catch (IOException e) {
            assertThat(e).message().startsWith(file.toString()).doesNotContainPattern("\\p{Cc}");
        } finally {
            Files.delete(file);
        }
    }

    @Property(tries = 300, seed = "19")
    void aRandomLevelHasItsSharesAndEveryGemIsReachable(@ForAll long seed) {
        Level level = Level.random(seed);
        long walls = String.join("", level.plan().rows())
                .chars()
                .filter(letter -> letter == 'x')
                .count();
        assertThat(walls / 300.0).isBetween(0.15, 0.18);
        assertThat(level.gems() / (300.0 - walls)).isBetween(0.09, 0.11);
        assertThat(level.plan().walledInGems()).isEmpty();
    }
}
