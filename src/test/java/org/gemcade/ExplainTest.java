package org.gemcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.gemcade.engine.Progress;
import org.gemcade.engine.Replay;
import org.gemcade.engine.ReplayCheck;
import org.gemcade.engine.SavedRound;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.Errors;
import org.gemcade.engine.io.PhraseFile;
import org.gemcade.games.Games;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.Levels;
import org.gemcade.games.gems.level.Legend;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Recipe;
import org.gemcade.games.gems.pack.Zips;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a player is told of bad input is made of phrases, and leaves no English in another language. In a table, / ends a line. */
class ExplainTest {
    private static final Map<String, String> ENGLISH = PhraseFile.read(Errors.class, "/org/gemcade/errors.properties");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\d}");
    private static final Pattern PROSE = Pattern.compile(
            "(?i)(^| )(a|an|the|this|it|is|are|has|not|or|and|of|to|at|in|with|line|row|column|cells?|pack|replay|round)( |$)");

    @TempDir
    Path folder;

    /** Says the words in a language whose phrases are nothing but their arguments. */
    private static void assertTranslated(Text text, String phrase) {
        List<String> keys = new ArrayList<>();
        String rest = text.in(key -> {
            keys.add(key);
            return PLACEHOLDER
                    .matcher(ENGLISH.getOrDefault(key, key))
                    .results()
                    .map(MatchResult::group)
                    .collect(Collectors.joining(" "));
        });
        keys.removeIf("{0}"::equals);

        assertThat(keys).contains("error." + phrase).isSubsetOf(ENGLISH.keySet());
        assertThat(rest.replaceAll("'[^']*'", "")).doesNotContainPattern(PROSE);
    }

    private static void assertRefused(ThrowingCallable reading, String phrase) {
        Throwable fault = catchThrowable(reading);

        assertThat(fault).isInstanceOfAny(IllegalArgumentException.class, IOException.class);
        assertThat(Errors.inEnglish(Phrases.explain(fault))).isEqualTo(fault.getMessage());
        assertTranslated(Phrases.explain(fault), phrase);
    }

    private static String lines(String table) {
        return table.replace('/', '\n');
    }

    private static Campaign pack(byte[] zip) throws IOException {
        return Campaign.read(new ByteArrayInputStream(zip), Legend.standard());
    }

    private static String win() {
        return Levels.check(Level.parse("pg")).proof().orElseThrow().toText();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '\0', textBlock = """
            /                               => emptyLevel
            title: x                        => noGrid
            format: 9/pg                    => newerLevel
            lives: 0/pg                     => number
            seed: x/pg                      => digits
            time: x/pg                      => time
            look: x/pg                      => or
            lives: 1/lives: 2/pg            => twice
            colour: red/pg                  => key
            pg/lives: 2                     => belowGrid
            xox//pog/ooo                    => titleOrRow
            p,g/,/o,o                       => emptyRow
            p,g/o;o                         => separators
            p,gg                            => longCell
            xxx/p g/xxx                     => space
            pgo/oo/ooo                      => fewCells
            pg/ooo/oo                       => manyCells
            p?g                             => letters
            p$g                             => asFormat2
            lives = 3/pg                    => asSetting
            Well?/pg                        => asTitle
            pgt                             => twin
            ppg                             => twoStarts
            xg                              => noFloor
            po                              => noGem
            letter: g = ice/pg              => gemRenamed
            letter: 1 = crate on target/p1  => noTask
            format: 2/p*                    => fewCrates
            letter: 1/pg                    => letterLine
            letter: p = ice/pg              => reserved
            letter: 1 ice/letter: 1 pit/pg  => letterTwice
            letter: 1 = red hat/pg          => kind
            letter: 1 = wall on gem/pg      => stack
            /#####/#@$.#/#####              => sokoban
            %%%%/%P.%/%%%%                  => pacman
            +-+-+/|S.E|/+-+-+               => maze
            gemcade-replay: 1               => aReplay
            <?xml?>                         => notLevel
            {"a": 1}                        => notLevel
            %PDF                            => pdf
            {\\rtf1}                        => rtf
            ```/pg/```                      => markdown
            1,1/0,3                         => numbers
            GL1-eJxx                        => badShort
            GL9-eJxx                        => shortText
            """)
    void aBadLevel(String level, String phrase) throws IOException {
        assertRefused(() -> Level.parse(lines(level)), phrase);
        assertRefused(() -> pack(Zips.of("1.txt", lines(level))), phrase);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            hello                      => noKey
            format: 9                  => newerPack
            title: x/title: y          => twice
            colour: red                => key
            proof: x                   => proof
            level: c:x                 => fileName
            level: 2.txt               => listed
            level: 1.txt/level: 1      => listedTwice
            """)
    void aBadIndex(String index, String phrase) {
        assertRefused(() -> pack(Zips.of("pack.ini", lines(index), "1.txt", "pg")), phrase);
    }

    @Test
    void aBadZip() throws IOException {
        assertRefused(() -> pack(new byte[0]), "emptyFile");
        assertRefused(() -> pack(new byte[9]), "notZip");
        assertRefused(() -> pack(Arrays.copyOf(Zips.of("1.txt", "pg"), 40)), "shortZip");
        assertRefused(() -> pack(Zips.of("1.txt", "pg", "./1.txt", "pg")), "zipTwice");
        assertRefused(() -> pack(Zips.of("x/1.txt", "pg", "y/1.txt", "pg")), "packs");
        assertRefused(() -> pack(Zips.of("pack.ini.txt", "")), "iniName");
        assertRefused(() -> pack(Zips.of("1.png", "")), "campaignSize");
    }

    @Test
    void aBadFile() throws IOException {
        Path file = folder.resolve("1\u007F.txt");
        assertRefused(() -> Level.read(file), "noFile");
        assertRefused(() -> Level.read(folder), "folder");
        assertRefused(() -> Level.parse("pg").write(folder), "device");
        assertRefused(() -> Level.parse("pg").write(file.resolve("2.txt")), "noFolder");
        assertRefused(() -> Level.read(Files.writeString(file, "pg", StandardCharsets.UTF_16)), "encoding");
        assertRefused(() -> Level.read(Files.write(file, new byte[] {1, -1})), "binary");
        assertRefused(() -> Level.read(Files.write(file, Zips.of("1.txt", "pg"))), "zip");
        assertRefused(() -> Level.read(Files.writeString(file, "o".repeat(3 << 20))), "bigFile");
    }

    @ParameterizedTest
    @CsvSource({"hello, notCode", "G9N-20x15-00, newerCode", "G1N-2x2-00, size", "G1N-20x15-000, badCode"})
    void aBadShareCode(String code, String phrase) {
        assertRefused(() -> Recipe.fromCode(code), phrase);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            chess                            => game
            gems colour=red                  => option
            gems lives=0                     => takes
            gems lives=1 lives=2             => twice
            gems lives= 2                    => setupSpace
            gems =                           => setup
            gems mode=descent players=2      => descent
            connect4 computer=perfect rows=5 => perfect
            """)
    void aBadSetup(String setup, String phrase) {
        assertRefused(() -> Games.parse(setup), phrase);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            gemcade-replay   => x                       => heading
            replay: 1        => replay: 9               => newer
            game: gems       => game: moles             => otherGame
            rules: \\d+      => rules: 99               => rules
            seed: \\d+       => seed: x                 => seed
            outcome: won     => outcome: x              => word
            ticks: \\d+      => ticks: x                => range
            help: no         => help: x                 => help
            help: no         => x                       => field
            level: pg        => level: p?               => inOption
            end              => x/end                   => input
            help: no         => help: no/option x       => optionLine
            help: no         => help: no/option date: x => day
            end              => end/x                   => afterEnd
            end              => /                       => noEnd
            """)
    void aBadReplay(String right, String wrong, String phrase) {
        String replay = win().replaceFirst(right, lines(wrong));

        assertRefused(() -> Replay.parse(replay).configure(new GemGame()), phrase);
    }

    @Test
    void aBadSavedRoundOrProgress() {
        assertRefused(() -> SavedRound.parse("gemcade-round: 1"), "round");
        assertRefused(() -> Progress.parse("x"), "notProgress");
        assertRefused(() -> Progress.parse("gemcade-progress 9"), "progress");
        assertRefused(() -> Progress.parse("gemcade-progress 1\nx"), "badProgress");
    }

    @ParameterizedTest
    @CsvSource({"lives lost: 0, lives lost: 1, falseClaim", "level: pg, level: pxg, tally"})
    void aReplayThatDoesNotHold(String right, String wrong, String phrase) {
        Replay replay = Replay.parse(win().replace(right, wrong));

        assertTranslated(new ReplayCheck(replay, new GemGame()).finish().text(), phrase);
    }

    @ParameterizedTest
    @CsvSource({
        "pg, winnable",
        "pxgg, moreGems",
        "pdg, fewKeys",
        "piiio/xxgxx, slides",
        "time: 1/poooooooooooooooooooog, littleTime",
        "format: 2/$p*, stuckCrate"
    })
    void aVerdict(String level, String phrase) {
        assertTranslated(Levels.check(Level.parse(lines(level))).text(), phrase);
    }

    @Test
    void aWarning() throws IOException {
        assertTranslated(Level.parse("pxg").warningTexts().get(0), "walledIn");
        assertTranslated(Level.parse("oSog").warningTexts().get(0), "mazeStart");
        assertTranslated(
                Level.readOrRandom(folder.resolve("1.txt")).warningTexts().get(0), "missing");

        List<Text> warnings = pack(Zips.of("pack.ini", "level: 1\nproof: x", "1.txt", "pg", "2.txt", "pg"))
                .warningTexts();
        assertTranslated(warnings.get(0), "absent");
        assertTranslated(warnings.get(1), "unlisted");
    }

    @Test
    void anotherExceptionStaysInItsOwnWords() {
        assertThat(Phrases.explain(new IOException("error.noFile {0}")).in(key -> ENGLISH.getOrDefault(key, key)))
                .isEqualTo("error.noFile {0}");
    }
}
