package org.gemcade.app.maze;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.OptionalLong;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import org.gemcade.GamePanel;
import org.gemcade.app.controls.Host;
import org.gemcade.games.maze.MazeGame;
import org.gemcade.testing.EventThread;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(EventThread.class)
class MazeControlsTest {
    private final GamePanel panel = new GamePanel();
    private final MazeControls controls =
            new MazeControls(new Host(panel, path -> {}), MazeControls.standard(OptionalLong.of(9)));

    private JComboBox<?> choice(String name) {
        return Stream.of(controls.component().getComponents())
                .filter(each -> each instanceof JComboBox
                        && name.equals(each.getAccessibleContext().getAccessibleName()))
                .map(JComboBox.class::cast)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void onlyTheDemoOffersToRevealPortalsAndTheSeedStays() {
        assertThat(choice("Portals").isEnabled()).isFalse();
        choice("Play").setSelectedItem(0);
        assertThat(choice("Portals").isEnabled()).isTrue();
        choice("Portals").setSelectedItem(true);
        assertThat(((MazeGame) panel.getGame()).revealsPortals()).isTrue();
        assertThat(panel.getGame().seed()).hasValue(9);
    }

    @Test
    void aReplaysGameSetsTheControls() {
        controls.adopt(new MazeGame().withBots(2));
        assertThat(controls.game().bots()).isEqualTo(2);
    }
}
