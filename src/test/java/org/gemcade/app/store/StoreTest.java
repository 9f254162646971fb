package org.gemcade.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.gemcade.app.text.Language;
import org.gemcade.app.text.RestoredLanguage;
import org.gemcade.engine.Counter;
import org.gemcade.engine.Input;
import org.gemcade.engine.Progress;
import org.gemcade.engine.Recording;
import org.gemcade.engine.Replay;
import org.gemcade.engine.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoreTest {
    static final ScoreTable MODE = ScoreTable.of("counter", "standard", "Counter");
    private static final Instant NOON = Instant.parse("2026-01-01T12:00:00Z");

    private final List<String> notices = new ArrayList<>();

    @TempDir
    Path folder;

    /** Returns a round of three points that took some ticks. */
    static Result round(int ticks) {
        Recording recording = new Recording(new Counter(), 0);
        while (recording.ticks() < ticks - 1) {
            recording.tick(List.of(), event -> {});
        }
        recording.tick(Collections.nCopies(3, new Input.Choice(0, 0)), event -> {});
        return recording.result().orElseThrow();
    }

    private Store open() {
        return new Store(folder, notices::add);
    }

    @Test
    void aTableKeepsItsTenBestWithTheirReplays() throws IOException {
        for (int ticks = 12; ticks > 0; ticks--) {
            assertThat(open().scores().add(MODE, "n" + ticks, round(ticks), NOON))
                    .isPresent();
        }
        assertThat(open().scores().add(MODE, "late", round(10), NOON.plusSeconds(1)))
                .isEmpty();
        List<Score> table = open().scores().table(MODE);
        assertThat(table)
                .extracting(Score::name)
                .hasSize(10)
                .startsWith("n1", "n2")
                .endsWith("n10");
        assertThat(Replay.read(open().scores().replayFile(table.get(4))).ticks())
                .isEqualTo(5);
        assertThat(folder.resolve("scores").resolve(MODE.key()).toFile().list()).hasSize(20);
        assertThat(open().scores().table(MODE.withHelp())).isEmpty();
        assertThat(notices).isEmpty();
    }

    @Test
    void aNameIsKeptAsOnePrintableLine() {
        Score score = open().scores().add(MODE, "first", round(1), NOON).orElseThrow();
        open().scores().rename(score, " Zoë\n=#\\ \u001b");
        assertThat(open().scores().table(MODE)).extracting(Score::name).containsExactly("Zoë =#\\ U+001B");
    }

    @Test
    void formatOneOpens() throws IOException {
        Files.writeString(folder.resolve("settings.properties"), "\uFEFFformat=1\r\ntheme = dark \r\n");
        Files.writeString(folder.resolve("progress.properties"), "format=1\ncounter-5bc4b0a1=2\n");
        Files.writeString(
                Files.createDirectories(folder.resolve("scores/" + MODE.key())).resolve("a.properties"),
                "format=1\ndate=2026-01-01T12\\:00\\:00Z\nmillis=61500\nname=Zoë\nscore=7\ntable=Counter\n");
        assertThat(open().settings()).isEqualTo(Map.of("theme", "dark"));
        assertThat(open().progress().read()).isEqualTo(won("counter-5bc4b0a1 2"));
        assertThat(open().scores().tables())
                .containsExactly(List.of(new Score("a", MODE, "Zoë", 7, Duration.ofMillis(61_500), NOON)));
    }

    private static Progress won(String... levels) {
        return Progress.parse("gemcade-progress 1\nwon " + String.join("\nwon ", levels));
    }

    @Test
    void twoLaunchersKeepEachOthersProgress() {
        open().progress().add(won("a 3 900"));
        open().progress().add(won("a 1 5000", "b 2"));
        assertThat(open().progress().read()).isEqualTo(won("a 3 900", "b 2"));
    }

    @Test
    void newerProgressIsLeftAloneAndDamagedProgressIsSetAside() throws IOException {
        Path file = Files.writeString(folder.resolve("campaigns.properties"), "format=1\nprogress=gemcade-progress 2");
        Store store = new Store(folder, notices::add);
        store.progress().add(won("a 3"));
        assertThat(file).content().endsWith("progress 2");
        assertThat(notices).singleElement().asString().contains("newer version");

        Files.writeString(file, "format=1\nprogress=junk");
        store.progress().add(won("a 3"));
        assertThat(store.progress().read()).isEqualTo(won("a 3"));
        assertThat(notices).last().asString().contains("campaigns.properties.damaged");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\0\0\0\0", "format=one", "format=1\nx=\\u12", "format=1\nname=\u00ff"})
    void aDamagedFileIsSetAsideWithANotice(String damage) throws IOException {
        Files.writeString(folder.resolve("settings.properties"), damage, StandardCharsets.ISO_8859_1);
        Store store = open();
        assertThat(store.settings()).isEmpty();
        store.saveSettings(Map.of("theme", "dark"));
        assertThat(store.settings()).containsEntry("theme", "dark");
        File[] aside = folder.toFile().listFiles(file -> file.getName().contains(".damaged-"));
        assertThat(aside)
                .singleElement()
                .satisfies(file ->
                        assertThat(file).content(StandardCharsets.ISO_8859_1).isEqualTo(damage));
        assertThat(notices).singleElement().asString().contains("set aside", aside[0].getName());
    }

    @Test
    void aDamagedScoreCostsOnlyItsOwnLine() throws IOException {
        open().scores().add(MODE, "kept", round(1), NOON);
        Files.writeString(folder.resolve("scores/" + MODE.key() + "/cut.properties"), "format=1\ndate=2026-01");
        assertThat(open().scores().table(MODE)).extracting(Score::name).containsExactly("kept");
        assertThat(notices).singleElement().asString().contains("cut.properties.damaged-");
    }

    @Test
    @ExtendWith(RestoredLanguage.class)
    void aNoticeIsNotRepeatedInAnotherLanguage() throws IOException {
        Files.writeString(folder.resolve("campaigns.properties"), "format=2\n");
        Store store = open();

        store.progress().read();
        Language.GERMAN.apply();
        store.progress().read();

        assertThat(notices).hasSize(1);
    }

    @Test
    void dataFromANewerVersionIsNotOverwritten() throws IOException {
        Path settings = Files.writeString(folder.resolve("settings.properties"), "format=2\ntheme=neon");
        Path score = Files.writeString(
                Files.createDirectories(folder.resolve("scores/" + MODE.key())).resolve("a.properties"),
                "format=2\nscore=0");
        Store store = open();
        store.saveSettings(Map.of("theme", "dark"));
        IntStream.rangeClosed(1, 11).forEach(ticks -> store.scores().add(MODE, "me", round(12 - ticks), NOON));
        assertThat(store.settings()).isEmpty();
        assertThat(settings).hasContent("format=2\ntheme=neon");
        assertThat(score).hasContent("format=2\nscore=0");
        assertThat(notices).singleElement().asString().contains("newer version");
    }

    /** A file stands where the folder should be, since permissions do not stop the root user that CI runs as. */
    @Test
    void aFolderThatCannotBeWrittenGivesOneNotice() throws IOException {
        Store store = new Store(Files.createFile(folder.resolve("file")).resolve("gemcade"), notices::add);
        assertThat(store.settings()).isEmpty();
        store.saveSettings(Map.of("theme", "dark"));
        store.progress().add(won("a 2"));
        assertThat(store.scores().add(MODE, "me", round(1), NOON)).isEmpty();
        assertThat(notices).singleElement().asString().contains("cannot be saved", "You can still play");
    }
}
