package org.gemcade.app.match3;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.util.Map;
import java.util.OptionalLong;
import javax.swing.JComboBox;
import org.gemcade.GamePanel;
import org.gemcade.app.controls.Controls;
import org.gemcade.app.controls.Host;
import org.gemcade.engine.Game;
import org.gemcade.games.match3.Match3Game;
import org.gemcade.testing.EventThread;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(EventThread.class)
class Match3ControlsTest {
    @Test
    void theControlsStartAtTheGameThatTheyAreGiven() {
        Host host = new Host(new GamePanel(), path -> {});
        Game game = new Match3Controls(host, Match3Controls.standard(OptionalLong.empty())).game();
        assertThat(game.options()).isEqualTo(new Match3Game().options());
        assertThat(game.seed()).isEmpty();
    }

    @Test
    void eachPickPutsTheChangedGameOnThePanelAndKeepsTheSeed() {
        Host host = new Host(new GamePanel(), path -> {});
        Controls controls = new Match3Controls(host, Match3Controls.standard(OptionalLong.of(7)));
        for (Component part : controls.component().getComponents()) {
            if (part instanceof JComboBox<?> list) {
                list.setSelectedIndex(list.getItemCount() - 1);
            }
        }
        assertThat(host.panel().getGame().options()).isEqualTo(Map.of("seconds", "300", "size", "12"));
        assertThat(host.panel().getGame().seed()).hasValue(7);
    }

    @Test
    void eachSetOfOptionsHasOneHighScoreTableWhateverTheSeed() {
        Match3Game game = new Match3Game();
        Controls controls = new Match3Controls(new Host(new GamePanel(), path -> {}), game);
        String key = controls.modeOf(game).orElseThrow().key();
        assertThat(controls.modeOf(game.withSeed(3)).orElseThrow().key()).isEqualTo(key);
        assertThat(controls.modeOf(game.withSize(5)).orElseThrow().key()).isNotEqualTo(key);
    }
}
