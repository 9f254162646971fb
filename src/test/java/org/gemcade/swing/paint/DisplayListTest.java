package org.gemcade.swing.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Font;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gemcade.engine.Phase;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.frame.DisplayList;
import org.gemcade.engine.frame.Mark;
import org.gemcade.engine.frame.SpriteCache;
import org.gemcade.engine.session.HostStyle;
import org.gemcade.engine.session.Session;
import org.gemcade.engine.session.SessionPainter;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Level;
import org.junit.jupiter.api.Test;

/** The words that reach the screen. */
class DisplayListTest {
    private final Session session = new Session(new GemGame(Level.parse("time: 1\nphg>o")), () -> 0);

    private List<String> words(UnaryOperator<String> phrases, boolean focused) {
        session.settle();
        Box area = new Box(0, 0, 720, 550);
        DisplayList picture = new DisplayList(new SpriteCache(new Java2D(new Font(Font.DIALOG, Font.PLAIN, 12))), area);
        SessionPainter.draw(
                session, picture, new Stage(area, 12, false, phrases), new HostStyle(-1, 0xFF000000, true, focused));
        return picture.marks().stream()
                .flatMap(mark -> mark instanceof Mark.Words words ? Stream.of(words.text()) : Stream.empty())
                .toList();
    }

    @Test
    void everyWordInEveryPhaseComesFromAPhrase() {
        List<String> shown = new ArrayList<>(words(key -> "#", true));
        session.start();
        shown.addAll(words(key -> "#", false));
        session.setPaused(true);
        shown.addAll(words(key -> "#", true));
        session.start();
        while (session.phase() != Phase.OVER) {
            session.tick();
        }
        shown.addAll(words(key -> "#", true));

        assertThat(shown).contains("#").noneMatch(text -> text.chars().anyMatch(Character::isLetter));
    }

    @Test
    void aRunningRoundAsksForAClickOnlyWhileUnfocused() {
        session.start();

        assertThat(words(key -> key, false)).contains("prompt.click");
        assertThat(words(key -> key, true)).doesNotContain("prompt.click");
    }
}
