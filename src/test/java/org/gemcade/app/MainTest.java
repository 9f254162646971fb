package org.gemcade.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real program, in a process of its own with no display and an ASCII locale. */
class MainTest {
    private static Process start(String... args) throws IOException {
        return command(args).start();
    }

    private static ProcessBuilder command(String... args) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder = new ProcessBuilder(
                java,
                "-Djava.awt.headless=true",
                "-Xmx128m",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName());
        builder.command().addAll(List.of(args));
        builder.environment().put("LC_ALL", "C");
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        return builder;
    }

    @Test
    void outputIsUtf8WhateverTheLocale(@TempDir Path folder) throws Exception {
        Path level = Files.writeString(folder.resolve("level.txt"), "title: Höhle 洞\npog\n");
        Process process = start("format", level.toString());

        assertThat(process.getInputStream()).asString(StandardCharsets.UTF_8).contains("Höhle 洞");
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void theLauncherSaysInOneLineThatItNeedsADisplay() throws Exception {
        Process process = start();

        assertThat(process.getErrorStream())
                .asString(StandardCharsets.UTF_8)
                .contains("no display")
                .hasLineCount(1);
        assertThat(process.waitFor()).isEqualTo(2);
    }

    @Test
    void theLargestReplayOfEmptyLinesIsRefusedWithinASmallHeap(@TempDir Path folder) throws Exception {
        Path replay = Files.writeString(folder.resolve("a.replay"), "gemcade-replay: 1" + "\n".repeat(20_000_000));
        Process process = start("verify", replay.toString());

        assertThat(process.getErrorStream())
                .asString(StandardCharsets.UTF_8)
                .contains("cut short")
                .hasLineCount(1);
        assertThat(process.waitFor()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({
        "play --help, Whack-a-mole",
        "play moles size=99, a whole number",
        "edit, there is no display",
        "gone.replay, no such file",
        "scores, A damaged file was set aside"
    })
    void theCommandLineSpeaksEnglishWhateverTheSystemAndTheSettingSay(String line, String words, @TempDir Path data)
            throws Exception {
        Files.writeString(data.resolve("settings.properties"), "format=1\nlanguage=ja\n");
        Files.writeString(Files.createDirectories(data.resolve("scores/gems-1")).resolve("1.properties"), "junk");
        ProcessBuilder command = command(line.split(" ")).redirectErrorStream(true);
        command.command().addAll(1, List.of("-Duser.language=de", "-Duser.country=DE"));
        command.environment().put("GEMCADE_HOME", data.toString());

        Process process = command.start();

        assertThat(process.getInputStream()).asString(StandardCharsets.UTF_8).contains(words);
        process.waitFor();
    }
}
