package org.gemcade.app.scores;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gemcade.testing.EventThread.get;
import static org.gemcade.testing.EventThread.run;

import java.awt.Dimension;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javax.swing.JButton;
import org.gemcade.app.store.Score;
import org.gemcade.app.store.ScoreTable;
import org.gemcade.app.text.Language;
import org.gemcade.app.text.RestoredLanguage;
import org.gemcade.testing.RealDisplay;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("window")
@ExtendWith(RestoredLanguage.class)
class ScoresDialogTest {
    @RegisterExtension
    final RealDisplay desk = new RealDisplay();

    private static Score score(String table, String name) {
        return new Score(name, new ScoreTable(table, table), name, 1, Duration.ZERO, Instant.EPOCH);
    }

    @Test
    void opensOnTheCurrentTableWithItsBestLineReadyToWatch() {
        Score best = score("Second", "<html>Ann");
        List<List<Score>> tables = List.of(List.of(score("First", "Bo")), List.of(best, score("Second", "Cy")));
        List<Score> watched = new CopyOnWriteArrayList<>();
        ScoresDialog dialog =
                desk.open(get(() -> new ScoresDialog(null, tables, Optional.of(best.table()), watched::add)));
        run(() -> Stream.of(dialog.getContentPane().getComponents())
                .filter(JButton.class::isInstance)
                .map(JButton.class::cast)
                .filter(button -> button.getText().equals("Watch replay"))
                .forEach(button -> button.doClick(0)));
        assertThat(watched).containsExactly(best);
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void fitsAScreenOf960By540EvenWithALongTitle(Language language) {
        language.apply();
        List<List<Score>> tables = List.of(List.of(score("A long title ".repeat(20), "Bo")));

        Dimension size = get(() -> new ScoresDialog(null, tables, Optional.empty(), score -> {})
                .getContentPane()
                .getSize());

        assertThat(size.width).isLessThanOrEqualTo(950);
        assertThat(size.height).isLessThanOrEqualTo(510);
    }
}
