package org.gemcade.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The {@code pack} attribute. */
@Tag("browser")
class PacksInBrowserTest {
    private static final Map<String, String> FILES = Map.of(
            "pack.ini", "title: Class 4b\nauthor: Zoë\nlevel: Später\nlevel: a.txt",
            "Später.txt", "pg",
            "a.txt", "title: Attic\npgg");

    private Site site;

    @RegisterExtension
    final Browser browser = new Browser();

    @BeforeEach
    void publishAPack() throws IOException {
        Path folder = Files.createDirectories(Browser.OUTPUT.resolve("class"));
        Files.writeString(folder.resolve("pack.ini"), "level: first\nlevel: a.txt");
        Files.writeString(folder.resolve("first.txt"), "pg");
        Files.writeString(folder.resolve("a.txt"), FILES.get("a.txt"));
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(Browser.OUTPUT.resolve("class.zip")))) {
            for (Map.Entry<String, String> file : FILES.entrySet()) {
                for (String path : List.of("class/", "__MACOSX/class/._")) {
                    zip.putNextEntry(new ZipEntry(path + file.getKey()));
                    zip.write(file.getValue().getBytes(StandardCharsets.UTF_8));
                }
            }
        }
        site = new Site();
        browser.expectFailedRequests();
    }

    @AfterEach
    void close() {
        site.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"class.zip", "class/pack.ini", "class/"})
    void itPlaysInItsOrder(String pack) throws IOException {
        browser.show(site, "<gemcade-game id=a pack=" + pack + "></gemcade-game><script>a.start()</script>");
        browser.await("a.phase == 'playing'");
        browser.run("a.press('right')");
        browser.await("a.hasNext");
        assertThat(browser.get("[a.next(), a.level, a.phase]")).isEqualTo(List.of(true, 2L, "ready"));
        assertThat((String) browser.get("a.getAttribute('aria-description')")).contains("Attic");
    }

    @ParameterizedTest
    @CsvSource({"gone.zip, no such file", "page.html, not a folder or a zip"})
    void oneThatCannotBeReadSaysWhy(String pack, String words) throws IOException {
        browser.show(site, "<gemcade-game id=a pack=" + pack + "></gemcade-game>");
        browser.await("!a.loading");
        assertThat(browser.find("#a").getText()).contains(pack, words);
    }
}
