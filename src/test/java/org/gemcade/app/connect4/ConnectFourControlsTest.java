package org.gemcade.app.connect4;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JTextField;
import org.gemcade.GamePanel;
import org.gemcade.app.controls.Host;
import org.gemcade.games.connect4.ConnectFourGame;
import org.gemcade.games.connect4.Skill;
import org.gemcade.games.connect4.board.Slot;
import org.gemcade.testing.EventThread;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(EventThread.class)
class ConnectFourControlsTest {
    @Test
    void aBoardThatWouldBeTooSmallGrowsAlongItsOtherSide() {
        Launched launched = new Launched(new ConnectFourGame());
        launched.pick("Rows", 2);
        assertThat(launched.game().rows()).isEqualTo(2);
        assertThat(launched.game().columns()).isEqualTo(13);
    }

    @Test
    void perfectPlayAndAnotherSizeGiveWayToEachOtherWithANotice() {
        Launched launched = new Launched(new ConnectFourGame().withSize(9, 9));
        launched.pick("Against", Optional.of(Skill.PERFECT));
        assertThat(launched.game().columns()).isEqualTo(7);
        assertThat(launched.host.notices().text()).contains("6 rows of 7 columns");
        launched.pick("Columns", 8);
        assertThat(launched.game().computer()).contains(Skill.HARD);
        assertThat(launched.host.notices().text()).contains("now hard");
    }

    @Test
    void aNameStillBeingTypedIsKeptAndCutToFit() {
        Launched launched = new Launched(new ConnectFourGame());
        ((JTextField) launched.control("Player 1")).setText(" Zoë\t" + "x".repeat(40));
        launched.pick("Starts", Slot.PLAYER2);
        assertThat(launched.game().names()).containsExactly("Zoë " + "x".repeat(20), "");
        assertThat(launched.game().firstPlayer()).isEqualTo(Slot.PLAYER2);
    }

    private static final class Launched {
        final Host host = new Host(new GamePanel(), path -> {});
        final ConnectFourControls controls;

        Launched(ConnectFourGame game) {
            controls = new ConnectFourControls(host, game);
        }

        ConnectFourGame game() {
            return (ConnectFourGame) host.panel().getGame();
        }

        void pick(String label, Object value) {
            ((JComboBox<?>) control(label)).setSelectedItem(value);
        }

        Object control(String name) {
            return Stream.of(controls.component().getComponents())
                    .filter(part ->
                            part instanceof JLabel label && label.getText().equals(name))
                    .map(label -> ((JLabel) label).getLabelFor())
                    .findFirst()
                    .orElseThrow();
        }
    }
}
