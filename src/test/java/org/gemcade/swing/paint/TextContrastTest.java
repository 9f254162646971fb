package org.gemcade.swing.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Font;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.JPanel;
import org.gemcade.engine.Game;
import org.gemcade.engine.Phase;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Theme;
import org.gemcade.engine.frame.DisplayList;
import org.gemcade.engine.frame.SpriteCache;
import org.gemcade.engine.session.Control;
import org.gemcade.engine.session.HostStyle;
import org.gemcade.engine.session.Session;
import org.gemcade.engine.session.SessionPainter;
import org.gemcade.engine.theme.Themer;
import org.gemcade.games.connect4.ConnectFourGame;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.Showroom;
import org.gemcade.games.gems.level.Level;
import org.gemcade.games.gems.level.Look;
import org.gemcade.games.match3.Match3Game;
import org.gemcade.games.maze.MazeGame;
import org.gemcade.games.moles.MoleGame;
import org.gemcade.swing.text.Phrasebook;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every word that a game draws, in every phase, has a contrast of 4.5:1 with the pixels under its letters. */
class TextContrastTest {
    private static final double LEAST_CONTRAST = 4.5;
    private static final Box AREA = new Box(0, 0, 560, 420);
    private static final Duration BRIEF = Duration.ofSeconds(12);
    private static final int MOST_MOVES = 1000;
    private static final int TICKS_A_MOVE = 20;
    private static final List<Control> MOVES =
            List.of(Control.RIGHT, Control.ACTION, Control.DOWN, Control.LEFT, Control.ACTION, Control.UP);

    private final Java2D platform = new Java2D(new Font(Font.DIALOG, Font.PLAIN, 12));
    private final SpriteCache sprites = new SpriteCache(platform);
    private final Set<Phase> phases = EnumSet.noneOf(Phase.class);

    static Stream<Named<Theme>> themes() {
        return Stream.of(
                Named.of("dark", Theme.dark()),
                Named.of("light", Theme.light()),
                Named.of("high contrast", Theme.highContrast()),
                Named.of("yellow on white", Theme.branded(0xFFE500, 0xFFFFFF)),
                Named.of("grey on the same grey", Theme.branded(0x777777, 0x777777)),
                Named.of("navy on blue", Theme.branded(0x000050, 0x0040FF)));
    }

    private static List<Game> games() {
        return List.of(
                new GemGame(Level.parse("time: 12\npgghog\ngxixsc")),
                new MoleGame().withSeed(1).withTimeLimit(BRIEF),
                new Match3Game().withSeed(1).withTimeLimit(BRIEF),
                new ConnectFourGame().withSeed(1).withoutComputer(),
                new MazeGame().withSeed(1).withBots(3));
    }

    @ParameterizedTest
    @MethodSource("themes")
    void everyWordOfEveryGameIsReadable(Theme theme) {
        for (Game game : games()) {
            assertThat(play(game, theme))
                    .isNotEmpty()
                    .filteredOn(reading -> reading.contrast() < LEAST_CONTRAST)
                    .as(game.id())
                    .isEmpty();
            assertThat(phases).as(game.id()).containsExactlyInAnyOrder(Phase.values());
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyWordIsReadableInEveryLookOfTheGemGame(Look look) {
        for (Theme theme : List.of(Theme.dark(), Theme.light(), Theme.highContrast())) {
            assertThat(play(Showroom.in(look), theme))
                    .anyMatch(reading -> reading.text().equals("Everything is here."))
                    .anyMatch(reading -> reading.text().equals("+1"))
                    .filteredOn(reading -> reading.contrast() < LEAST_CONTRAST)
                    .isEmpty();
        }
    }

    @Test
    void theStatusBarIsReadableOnAnySurround() {
        for (int surround : List.of(0x202020, 0xE20074, 0x777777, 0x00A0A0)) {
            Theme theme = Theme.light().withColour(Theme.Role.SURROUND, surround);

            assertThat(play(games().get(1), theme)).allMatch(reading -> reading.contrast() >= LEAST_CONTRAST);
        }
    }

    @Test
    void paleTextOnAPaleCardIsFound() {
        Theme pale = Theme.light().withColour(Theme.Role.SOFT_INK, 0xAAAAAA);

        assertThat(play(games().get(1), pale)).anyMatch(reading -> reading.contrast() < LEAST_CONTRAST);
    }

    /** Looks at the start, a pause, the result, and play ever more seldom. */
    private List<ContrastMeter.Reading> play(Game game, Theme theme) {
        phases.clear();
        Themer themer = new Themer(theme);
        Session session = new Session(game, () -> 1);
        Random random = new Random(1);
        List<ContrastMeter.Reading> readings = new ArrayList<>(look(session, themer, true));
        session.start();
        session.setPaused(true);
        readings.addAll(look(session, themer, false));
        session.start();
        session.router().press(Control.HINT);
        for (int move = 0; move < MOST_MOVES && session.phase() != Phase.OVER; move++) {
            Control control = move == 0 ? Control.RIGHT : MOVES.get(random.nextInt(MOVES.size()));
            session.router().press(control);
            session.router().release(control);
            for (int tick = 0; tick < TICKS_A_MOVE; tick++) {
                session.tick();
            }
            if (Integer.bitCount(move + 1) == 1) {
                readings.addAll(look(session, themer, false));
            }
        }
        readings.addAll(look(session, themer, true));
        return readings;
    }

    private List<ContrastMeter.Reading> look(Session session, Themer themer, boolean focused) {
        session.settle();
        phases.add(session.phase());
        int surround = themer.theme().colour(Theme.Role.SURROUND);
        DisplayList picture = new DisplayList(sprites, AREA);
        SessionPainter.draw(
                session,
                themer.over(picture, surround),
                // With reduced motion nothing is half faded.
                new Stage(AREA, 12, true, new Phrasebook(new JPanel(), session, List::of)),
                new HostStyle(surround, themer.inkOn(surround), true, focused));
        return new ContrastMeter(AREA, surround, platform).read(picture.marks());
    }
}
