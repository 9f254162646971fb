package org.gemcade.app.moles;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.util.Map;
import java.util.OptionalLong;
import javax.swing.JComboBox;
import org.gemcade.GamePanel;
import org.gemcade.app.controls.Controls;
import org.gemcade.app.controls.Host;
import org.gemcade.engine.Game;
import org.gemcade.games.moles.MoleGame;
import org.gemcade.testing.EventThread;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(EventThread.class)
class MoleControlsTest {
    @Test
    void theControlsStartAtTheGameThatTheyAreGiven() {
        Host host = new Host(new GamePanel(), path -> {});
        Game game = new MoleControls(host, MoleControls.standard(OptionalLong.empty())).game();
        assertThat(game.options()).isEqualTo(new MoleGame().options());
        assertThat(game.seed()).isEmpty();
    }

    @Test
    void eachPickPutsTheChangedGameOnThePanelAndKeepsTheSeed() {
        Host host = new Host(new GamePanel(), path -> {});
        Controls controls = new MoleControls(host, MoleControls.standard(OptionalLong.of(7)));
        for (Component part : controls.component().getComponents()) {
            if (part instanceof JComboBox<?> list) {
                list.setSelectedIndex(list.getItemCount() - 1);
            }
        }
        assertThat(host.panel().getGame().options())
                .isEqualTo(Map.of("seconds", "180", "size", "5", "interval", "1000"));
        assertThat(host.panel().getGame().seed()).hasValue(7);
    }

    @Test
    void eachSetOfOptionsHasOneHighScoreTableWhateverTheSeed() {
        MoleGame game = new MoleGame();
        Controls controls = new MoleControls(new Host(new GamePanel(), path -> {}), game);
        String key = controls.modeOf(game).orElseThrow().key();
        assertThat(controls.modeOf(game.withSeed(3)).orElseThrow().key()).isEqualTo(key);
        assertThat(controls.modeOf(game.withSize(5)).orElseThrow().key()).isNotEqualTo(key);
    }
}
