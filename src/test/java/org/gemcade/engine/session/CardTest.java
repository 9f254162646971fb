package org.gemcade.engine.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Ending;
import org.gemcade.engine.Game;
import org.gemcade.engine.Phase;
import org.gemcade.engine.View;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Briefing;
import org.gemcade.engine.draw.Palette;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.Games;
import org.gemcade.games.gems.Campaign;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.rules.GemRound;
import org.gemcade.games.gems.world.Kind;
import org.gemcade.games.gems.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the cards say is all there on a small screen. */
class CardTest {
    /** A longer legend, such as the last level's of nearly every kind, may be left out at 320x240. */
    private static final int SMALL_SCREEN_LEGEND_ENTRIES = 10;

    static Stream<String> levels() {
        return IntStream.rangeClosed(1, Campaign.standard().size()).mapToObj(level -> "gems time=1 level=" + level);
    }

    static Stream<String> setups() {
        return Stream.of(
                        levels(),
                        Games.builtIn().stream().map(Game::id).filter(id -> !id.equals("gems")),
                        Stream.of("gems players=2 time=1", "maze bots=0"))
                .flatMap(setups -> setups);
    }

    static Stream<Arguments> setupsAndLanguages() {
        return setups().flatMap(
                        setup -> Stream.of("en", "de", "es", "ja").map(language -> Arguments.of(setup, language)));
    }

    @ParameterizedTest
    @MethodSource("setupsAndLanguages")
    void everyCardIsWholeAt320By240(String setup, String language) {
        Touchscreen screen = new Touchscreen(Games.parse(setup), 320, 240).in(language);
        Briefing briefing = screen.session.runner().view().briefing();
        assertWhole(screen, List.of(briefing.title(), briefing.goal(), briefing.keys(), Text.of("button.play")));

        screen.session.start();
        screen.session.setPaused(true);
        screen.session.settle();
        assertWhole(screen, List.of(briefing.keys(), Text.of("button.resume"), Text.of("button.retry")));
        if (briefing.legend().size() <= SMALL_SCREEN_LEGEND_ENTRIES) {
            assertWhole(
                    screen,
                    briefing.legend().stream().map(Briefing.Entry::meaning).toList());
        }

        if (!setup.equals("maze bots=0")) {
            Ending ending = playOut(screen);
            assertWhole(screen, List.of(ending.headline(), Text.of("button.retry")));
            assertWhole(screen, ending.details());
        }
    }

    @ParameterizedTest
    @MethodSource("setups")
    void onAPhoneTheCardsKeepTheirLegendAndHideNeitherThePlayerNorTheRanking(String setup) throws IOException {
        int[][] sizes = {{374, 520}, {344, 400}, {416, 344}};
        for (int[] size : sizes) {
            Touchscreen screen = new Touchscreen(Games.parse(setup), size[0], size[1]);
            touchPhrases().forEach((key, phrase) -> screen.phrases.put((String) key, (String) phrase));
            View view = screen.draw().session.runner().view();

            assertWhole(
                    screen,
                    view.briefing().legend().stream()
                            .map(Briefing.Entry::meaning)
                            .toList());
            assertThat(view.spotlight().filter(plate(screen)::overlaps))
                    .as("at %s", screen.area)
                    .isEmpty();
            if (setup.startsWith("gems") || setup.equals("maze")) {
                playOut(screen);
                Box spotlight =
                        screen.draw().session.runner().view().spotlight().orElseThrow();
                assertThat(plate(screen).overlaps(spotlight))
                        .as("result at %s", screen.area)
                        .isFalse();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"gems time=1", "gems time=1 level=30", "moles", "connect4"})
    void aCardStaysWhereItIsWhenTheFocusLeaves(String setup) {
        Touchscreen screen = new Touchscreen(Games.parse(setup), 750, 550);
        assertStaysWithoutFocus(screen);

        screen.session.start();
        screen.session.setPaused(true);
        screen.session.settle();
        assertStaysWithoutFocus(screen);

        playOut(screen);
        assertStaysWithoutFocus(screen);
    }

    private static void assertStaysWithoutFocus(Touchscreen screen) {
        Box before = plate(screen.draw());
        screen.focused = false;

        assertThat(plate(screen.draw())).isEqualTo(before);
        assertThat(screen.words()).contains(screen.stage().say(Text.of("prompt.click")));
        screen.focused = true;
    }

    private static Properties touchPhrases() throws IOException {
        Properties phrases = new Properties();
        phrases.load(new StringReader(Files.readString(Path.of("src/main/resources/org/gemcade/touch.properties"))));
        return phrases;
    }

    /** A game that waits for moves gets clicks all along the board, and its searches. */
    private static Ending playOut(Touchscreen screen) {
        Session session = screen.session;
        session.start();
        session.searches().setResting(false);
        for (int tick = 0; session.phase() == Phase.PLAYING; tick++) {
            if (!session.needsTicks()) {
                screen.click(new Box(tick * 37 % 320, 150, 1, 1));
            }
            session.searches().next().filter(job -> !job.work()).ifPresent(SearchQueue.Job::deliver);
            session.tick();
        }
        session.settle();
        return session.round().ending().orElseThrow();
    }

    @ParameterizedTest
    @MethodSource("levels")
    void atTheUsualSizeTheStartCardHasItsLegendAndLeavesThePlayerInView(String setup) {
        Touchscreen screen = new Touchscreen(Games.parse(setup), 720, 552).draw();

        assertThat(plate(screen)
                        .overlaps(screen.session.runner().view().spotlight().orElseThrow()))
                .isFalse();
        assertWhole(
                screen,
                screen.session.runner().view().briefing().legend().stream()
                        .map(Briefing.Entry::meaning)
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("levels")
    void theStartCardLeavesInViewThePlayerAndEveryKindThatItExplains(String setup) {
        int[][] sizes = {{720, 552}, {320, 240}, {480, 360}, {640, 480}, {390, 700}, {1280, 720}, {1920, 1080}};
        for (int[] size : sizes) {
            GemGame game = (GemGame) Games.parse(setup);
            Touchscreen screen = new Touchscreen(game, size[0], size[1]).draw();
            Box plate = plate(screen);
            Box board = boardIn(screen);
            World world = ((GemRound) screen.session.round()).world();
            int side = board.width() / world.width();
            Set<String> all = new TreeSet<>();
            Set<String> clear = new TreeSet<>();
            BiConsumer<String, Cell> note = (name, cell) -> {
                all.add(name);
                if (!plate.overlaps(new Box(board.x() + cell.x() * side, board.y() + cell.y() * side, side, side))) {
                    clear.add(name);
                }
            };
            BiConsumer<Kind, Cell> noteKind =
                    (kind, cell) -> kind.meaning().ifPresent(meaning -> note.accept(kind.name(), cell));
            note.accept("player", world.players().get(0).cell());
            world.monsters().forEach(monster -> noteKind.accept(monster, monster.cell()));
            world.crates().all().forEach(crate -> noteKind.accept(crate.kind(), crate.cell()));
            for (Cell cell : game.level().plan().cells()) {
                noteKind.accept(world.tile(cell), cell);
                world.item(cell).ifPresent(item -> noteKind.accept(item, cell));
            }

            assertThat(screen.area.intersection(board)).as("at %s", screen.area).isEqualTo(board);
            assertThat(clear).as("at %s", screen.area).isEqualTo(all);
        }
    }

    /** The board's rim is the first that is drawn after the screen, a pixel wider all round. */
    private static Box boardIn(Touchscreen screen) {
        return screen.fills.stream()
                .dropWhile(fill -> fill.colour() != Palette.SCREEN)
                .skip(1)
                .findFirst()
                .orElseThrow()
                .box()
                .inset(1);
    }

    @Test
    void japaneseWrapsAndNoLineStartsWithClosingPunctuation() {
        for (int width = 240; width <= 320; width += 5) {
            Touchscreen screen = new Touchscreen(new GemGame(Level.parse("monsters: 0\npg")), width, 240);
            screen.phrases.put("gems.goal.calm", "モンスターをよけながら、時間内に、すべての宝石を集めてください。トゲ（針）には、ご注意ください。");

            assertWhole(screen, List.of(Text.of("gems.goal.calm")));
            assertThat(screen.words()).noneMatch(line -> line.matches("[、。）ー].*|.*ト"));
        }
    }

    @Test
    void atThePanelsMinimumSizeThePromptGoesBeforeAnyTextIsShortened() {
        Touchscreen screen = new Touchscreen(new GemGame(), 240, 180);
        Briefing briefing = screen.session.runner().view().briefing();

        assertWhole(screen, List.of(briefing.title(), briefing.goal(), briefing.keys(), Text.of("button.play")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"de", "es", "ja"})
    void atThePanelsMinimumSizeThreeButtonsKeepTheirLabels(String language) {
        Touchscreen screen = new Touchscreen(Games.parse("gems time=1"), 240, 180).in(language);
        playOut(screen);

        assertWhole(screen, List.of(Text.of("button.map"), Text.of("button.rewind"), Text.of("button.retry")));
    }

    @Test
    void aShortenedLineKeepsTheSeparatorsThatItsBreaksStoodFor() {
        Touchscreen screen = new Touchscreen(new GemGame(), 240, 180);
        screen.phrases.put("gems.keys", "go  ·  ".repeat(200));

        assertThat(screen.draw().words())
                .anyMatch(line -> line.startsWith("go") && line.endsWith("…"))
                .noneMatch(line -> line.contains("go go"));
    }

    @Test
    void aTitleThatCannotFitIsShortenedSoThatTheButtonStays() {
        Touchscreen screen = new Touchscreen(new GemGame(), 320, 240);
        screen.phrases.put("gems.numbered", "long ".repeat(200));
        screen.draw();

        assertThat(screen.words()).anyMatch(line -> line.endsWith("…"));
        assertThat(screen.area.intersection(plate(screen))).isEqualTo(plate(screen));
        assertThat(screen.click("Play").session.phase()).isEqualTo(Phase.PLAYING);
    }

    private static Box plate(Touchscreen screen) {
        return screen.fills.stream()
                .filter(fill -> fill.colour() == Palette.PLATE && fill.box().height() > 60)
                .reduce((first, second) -> second)
                .orElseThrow()
                .box();
    }

    private static void assertWhole(Touchscreen screen, List<Text> texts) {
        Box plate = plate(screen.draw());
        assertThat(screen.area.intersection(plate)).isEqualTo(plate);
        StringBuilder onPlate = new StringBuilder();
        screen.texts.stream()
                .filter(text -> plate.intersection(text.box()).equals(text.box()))
                .forEach(text -> onPlate.append(letters(text.what())));
        assertThat(onPlate).doesNotContain("…");
        texts.forEach(
                text -> assertThat(onPlate).contains(letters(screen.stage().say(text))));
    }

    private static String letters(String words) {
        return words.replaceAll("[ ·]", "");
    }
}
