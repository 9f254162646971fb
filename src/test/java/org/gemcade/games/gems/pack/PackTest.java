package org.gemcade.games.gems.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gemcade.Phrases;
import org.gemcade.app.editor.file.PackWriter;
import org.gemcade.engine.LevelSeries;
import org.gemcade.engine.Replay;
import org.gemcade.engine.io.Errors;
import org.gemcade.engine.session.SearchQueue;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.Levels;
import org.gemcade.games.gems.level.Legend;
import org.gemcade.games.gems.level.Level;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackTest {
    private static final String INDEX = """
            title: Class 4b
            author: The pupils
            world: Downstairs
            level: warm-up.txt
            level: middle.txt
            world: On the roof
            level: finale.txt
            """;

    @TempDir
    Path folder;

    private static Campaign read(byte[] zip) throws IOException {
        return Campaign.read(new ByteArrayInputStream(zip), Legend.standard());
    }

    private static List<String> names(Campaign pack) {
        return IntStream.rangeClosed(1, pack.size())
                .mapToObj(number -> pack.level(number).name())
                .toList();
    }

    private static String[] filesIn(String top) {
        return new String[] {
            top + "pack.ini",
            INDEX,
            top + "finale.txt",
            "pggg",
            top + "middle.txt",
            "author: A guest\npgg",
            top + "warm-up.txt",
            "pg"
        };
    }

    private Path write(String... namesAndTexts) throws IOException {
        for (int at = 0; at < namesAndTexts.length; at += 2) {
            Files.writeString(folder.resolve(namesAndTexts[at]), namesAndTexts[at + 1]);
        }
        return folder;
    }

    @Test
    void aFolderItsIndexAndItsZipAllPlayInTheListedOrder() throws IOException {
        write(filesIn(""));
        Path zip = Files.write(folder.resolve("sent.zip"), Zips.of(filesIn("")));

        for (Path path : List.of(folder, folder.resolve("pack.ini"), zip)) {
            Campaign pack = Campaign.read(path);
            assertThat(Campaign.isPack(path)).isTrue();
            assertThat(names(pack)).containsExactly("warm-up", "middle", "finale");
            assertThat(List.of(pack.title(), pack.author())).containsExactly("Class 4b", "The pupils");
            assertThat(pack.source()).contains(path.equals(zip) ? zip : folder);
            assertThat(Errors.inEnglish(pack.warningTexts())).isEmpty();
        }
        assertThat(Campaign.isPack(folder.resolve("finale.txt"))).isFalse();
    }

    @Test
    void theMapHasThePacksWorldsAndTheStartCardItsAuthors() throws IOException {
        GemGame game = new GemGame(read(Zips.of(filesIn(""))));
        LevelSeries series = game.series().orElseThrow();

        assertThat(series.world(1)).isEqualTo(series.world(2)).isNotEqualTo(series.world(3));
        assertThat(series.worldName(3).in(key -> key)).isEqualTo("On the roof");
        assertThat(credit(game)).contains("Class 4b  ·  by The pupils");
        assertThat(credit(game.withLevelNumber(2))).contains("Class 4b  ·  by A guest");
        assertThat(credit(new GemGame(Level.parse("pg")))).isEmpty();
    }

    private static Optional<String> credit(GemGame game) {
        return game.view(game.start(0), new SearchQueue())
                .briefing()
                .credit()
                .map(text -> text.in(Phrases.of(game, Locale.ENGLISH)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Class 4b/", "sent/Class 4b/", "Class 4b\\", "./"})
    void anEnclosingFolderAndWhatSystemsAddAreIgnored(String top) throws IOException {
        String[] litter = {
            "__MACOSX/" + top + "._pack.ini",
            "\0\5",
            "__MACOSX/x/notes",
            "\0",
            top + ".DS_Store",
            "\0",
            top + "Thumbs.db",
            "\0",
            top + "desktop.ini",
            "[x]",
            top + "empty/",
            ""
        };
        Campaign pack = read(Zips.of(
                Stream.concat(Stream.of(litter), Stream.of(filesIn(top))).toArray(String[]::new)));

        assertThat(names(pack)).containsExactly("warm-up", "middle", "finale");
        assertThat(Errors.inEnglish(pack.warningTexts())).isEmpty();
    }

    @Test
    void namesWithAccentsMatchAsWindowsAndMacOsWriteThem() throws IOException {
        String index = "level: Höhle.txt";
        String asMacOs = new String("Ho\u0308hle.txt".getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);

        assertThat(names(read(Zips.named(Charset.forName("IBM850"), "pack.ini", index, "Höhle.txt", "pg"))))
                .containsExactly("Höhle");
        assertThat(names(read(Zips.named(StandardCharsets.ISO_8859_1, "pack.ini", index, asMacOs, "pg"))))
                .containsExactly("Ho\u0308hle");
    }

    @Test
    void aNameThatIsMarkedAsUtf8AndIsNotMakesADamagedZip() throws IOException {
        byte[] zip = Zips.of("a.txt", "pg");
        zip[new String(zip, StandardCharsets.ISO_8859_1).indexOf("a.txt")] = (byte) 0xFF;

        assertThatThrownBy(() -> read(zip)).isInstanceOf(IOException.class).hasMessageContaining("the zip is damaged");
    }

    @Test
    void anIndexAsPeopleTypeItReadsLikeACleanOne() throws IOException {
        String typed = "\uFEFF// ours\r\n Title : Ours \r\n\r\nLEVEL:B\r\nlevel: \"a.TXT\"\r\n";

        assertThat(names(Campaign.read(write("pack.ini", typed, "a.txt", "pg", "b.txt", "pg"))))
                .containsExactly("b", "a");
    }

    @Test
    void withoutAListLevelsPlayByNameAndOthersAreNamed() throws IOException {
        Campaign plain = read(Zips.of("10.txt", "pg", "2.txt", "pg", "README.txt", "Hello", "old/1.txt", "pg"));

        assertThat(names(plain)).containsExactly("2", "10");
        assertThat(Errors.inEnglish(plain.warningTexts()))
                .containsExactly("another folder holds 'old/1.txt', which will not be played");
        assertThat(read(Zips.of("pack.ini", "title: T", "a.txt", "pg")).title()).isEqualTo("T");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            level: gone.txt              | pack.ini lists 'gone.txt', which is not there
            level: a.txt\\nlevel: A      | pack.ini lists 'a.txt' twice
            level: ../a.txt              | pack.ini: line 1: 'level' takes the name of a file beside pack.ini
            level: C:a.txt               | pack.ini: line 1: 'level' takes the name of a file beside pack.ini
            title: x\\ntitel: y          | pack.ini: line 2: unknown key 'titel'
            title: x\\ntitle: y          | pack.ini: line 2: 'title' is given twice
            a.txt                        | pack.ini: line 1: 'a.txt' has no key
            proof: a.replay              | pack.ini: line 1: a 'proof:' belongs below its 'level:'
            format: 2                    | pack.ini: line 1: format 2 is newer
            level: bad.txt               | bad.txt: line 1, column 2
            """)
    void aFaultIsNamedWithItsFile(String index, String message) {
        assertThatThrownBy(() -> read(Zips.of("pack.ini", index.replace("\\n", "\n"), "a.txt", "pg", "bad.txt", "p?g")))
                .isInstanceOf(IOException.class)
                .hasMessageStartingWith("the pack: " + message);
    }

    @Test
    void whatIsNoWholePackIsRefused() throws IOException {
        byte[] whole = Zips.of(filesIn(""));
        byte[] damaged = whole.clone();
        damaged[60] ^= 1;

        assertThatThrownBy(() -> read(Arrays.copyOf(whole, whole.length / 2))).hasMessageContaining("cut short");
        assertThatThrownBy(() -> read(damaged)).hasMessageContaining("damaged");
        assertThatThrownBy(() -> read("pg".getBytes(StandardCharsets.UTF_8)))
                .hasMessageContaining("not a folder or a zip");
        assertThatThrownBy(() -> read(Zips.of("photo.jpg", ""))).hasMessageContaining("needs 1 to 1000 levels");
        assertThatThrownBy(() -> read(Zips.of("a/1.txt", "pg", "b/1.txt", "pg")))
                .hasMessageContaining("several packs");
        assertThatThrownBy(() -> read(Zips.of("pack.ini.txt", "", "1.txt", "pg")))
                .hasMessageContaining("with no .txt");
    }

    @Test
    void aZipPastItsLimitsIsRefused() {
        String[] many = IntStream.rangeClosed(0, PackZip.MAX_ENTRIES)
                .boxed()
                .flatMap(n -> Stream.of(n + ".png", ""))
                .toArray(String[]::new);

        assertThatThrownBy(() -> read(Zips.of(many))).hasMessageEndingWith("limit of 5000 files");
        assertThatThrownBy(() -> read(Zips.of("a.txt", "pg", "b.png", " ".repeat(PackZip.MAX_BYTES))))
                .hasMessageEndingWith("limit of 32 MB");
        assertThatThrownBy(() -> read(Zips.of("a.txt", "pg" + " ".repeat(2 << 20))))
                .hasMessageEndingWith("limit of 2 MB");
    }

    @Test
    void aHostReadsAPackFromItsOwnJarWithItsOwnLetters() throws IOException {
        Legend legend = Legend.standard().with('w', Legend.standard().kind('x').orElseThrow());

        assertThat(names(Campaign.readResource(PackTest.class, "own/pack.ini", legend)))
                .containsExactly("second", "first");
        assertThat(Campaign.readResource(PackTest.class, "own.zip", legend).title())
                .isEqualTo("In a jar");
        assertThatThrownBy(() -> Campaign.readResource(PackTest.class, "own.zip", Legend.standard()))
                .hasMessageContaining("own.zip: second.txt: line 2, column 1");
    }

    @Test
    void aCratePuzzleWithNoClockGetsNoParAndStarsForAnyWinWithoutHelp() throws IOException {
        Campaign pack = read(
                Zips.of("a.txt", "time: none\npg", "b.txt", "format: 2\np$*", "c.txt", "format: 2\ntime: none\np$*"));
        Level puzzle = pack.level(3);

        assertThat(List.of(pack.level(1).par(), pack.level(2).par())).allMatch(Optional::isPresent);
        assertThat(puzzle.par()).isEmpty();
        assertThat(Levels.check(puzzle)
                        .proof()
                        .flatMap(win -> win.run(new GemGame(puzzle)))
                        .orElseThrow()
                        .stars())
                .isEqualTo(3);
    }

    @Test
    void aProofStandsInForTheSolverOnlyOnItsOwnBoard() throws IOException {
        String proof = Levels.check(Level.parse("poog")).proof().orElseThrow().toText();
        String index = "level: a\nproof: a.replay\nlevel: b\nproof: a.replay\nlevel: c\nproof: bad.replay";
        Campaign pack = read(Zips.of(
                "pack.ini",
                index,
                "a.txt",
                "title: Renamed\npoog",
                "b.txt",
                "poxg",
                "c.txt",
                "pg",
                "a.replay",
                proof,
                "bad.replay",
                "?"));

        assertThat(Levels.check(pack.level(1)).proof())
                .isPresent()
                .isEqualTo(pack.level(1).proof());
        assertThat(Levels.check(pack.level(2)).isImpossible()).isTrue();
        assertThat(Errors.inEnglish(pack.warningTexts()))
                .singleElement()
                .asString()
                .startsWith("the pack: bad.replay: ");
    }

    @Test
    void aProofThatOnlyClaimsAWinDoesNotCount() {
        Level walledIn = Level.parse("poxg");
        Replay forged = Replay.parse(
                Levels.check(Level.parse("poog")).proof().orElseThrow().toText().replace("poog", "poxg"));

        assertThat(Levels.check(walledIn.withProof(forged)).isImpossible()).isTrue();
    }

    @Test
    void anIndexReadsBackAsItWasWritten() {
        PackIndex index = new PackIndex(
                "T: 1",
                "",
                List.of("a", ""),
                List.of(
                        new PackIndex.Entry("a.txt", "", "a.replay"),
                        new PackIndex.Entry("b.txt", "W", ""),
                        new PackIndex.Entry("c.txt", "", "")));

        assertThat(PackIndex.parse(PackWriter.text(index))).isEqualTo(index);
    }
}
