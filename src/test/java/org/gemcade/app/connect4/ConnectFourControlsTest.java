package org.gemcade.app.connect4;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Container;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JTextField;
import org.gemcade.Frames;
import org.gemcade.GamePanel;
import org.gemcade.app.controls.GameControls;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.engine.Phase;
import org.gemcade.engine.session.Control;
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
        assertThat(launched.services.notices().text()).contains("13 columns", "25 cells");
    }

    @Test
    void perfectPlayAndAnotherSizeGiveWayToEachOtherWithANotice() {
        Launched launched = new Launched(new ConnectFourGame().withSize(9, 9));
        launched.pick("Computer", "perfect");
        assertThat(launched.game().columns()).isEqualTo(7);
        assertThat(launched.services.notices().text()).contains("6 rows of 7 columns");
        launched.pick("Columns", 8);
        assertThat(launched.game().computer()).contains(Skill.HARD);
        assertThat(launched.services.notices().text()).contains("now hard");
    }

    @Test
    void aNameStillBeingTypedIsKeptAndCutToFit() {
        Launched launched = new Launched(new ConnectFourGame());
        ((JTextField) launched.control("Player 1")).setText(" Zoë\t" + "x".repeat(40));
        launched.pick("Order", 2);
        assertThat(launched.game().names()).containsExactly("Zoë " + "x".repeat(20), "");
        assertThat(launched.game().firstPlayer()).isEqualTo(Slot.PLAYER2);
    }

    @Test
    void aChangeAsksBeforeItClearsDiscsAndCancelPutsTheControlBack() {
        Launched launched = new Launched(new ConnectFourGame());
        launched.tap(Control.ACTION);
        ConnectFourGame before = launched.game();
        launched.pick("Rows", 6);
        assertThat(launched.questions).isZero();
        launched.pick("Rows", 2);
        launched.pick("Computer", "none");
        launched.type("Player 1", "Ann");
        assertThat(launched.questions).isEqualTo(3);
        assertThat(launched.game()).isSameAs(before);
        assertThat(((JComboBox<?>) launched.control("Rows")).getSelectedItem()).isEqualTo("6");
        assertThat(((JTextField) launched.control("Player 1")).getText()).isEmpty();
        assertThat(launched.services.notices().text()).isEmpty();
        launched.agrees = true;
        launched.pick("Rows", 8);
        assertThat(launched.game().rows()).isEqualTo(8);
    }

    @Test
    void theClickThatEndsTheTypingOfANameStillStartsTheRound() {
        Launched launched = new Launched(new ConnectFourGame());
        launched.services.panel().start();
        launched.type("Player 1", "Ann");
        assertThat(launched.game().names()).startsWith("Ann");
        assertThat(launched.services.panel().getPhase()).isEqualTo(Phase.PLAYING);
        assertThat(launched.questions).isZero();
    }

    @Test
    void playerTwosNameWaitsWhileTheComputerPlays() {
        Launched launched = new Launched(new ConnectFourGame().withoutComputer().withNames("Ann", "Bo"));
        launched.pick("Computer", "easy");
        assertThat(launched.game().names()).containsExactly("Ann", "");
        launched.pick("Computer", "hard");
        launched.pick("Computer", "none");
        assertThat(launched.game().names()).containsExactly("Ann", "Bo");
    }

    @Test
    void theHelpButtonsFollowTheRound() {
        Launched launched = new Launched(new ConnectFourGame());
        AbstractButton undo = launched.button("Undo");
        AbstractButton analysis = launched.button("Analysis");
        assertThat(undo.isEnabled()).isFalse();
        assertThat(analysis.isSelected()).isFalse();
        launched.tap(Control.ACTION, Control.HINT);
        assertThat(undo.isEnabled()).isTrue();
        assertThat(analysis.isSelected()).isTrue();
        launched.tap(Control.ACTION, Control.UNDO);
        assertThat(undo.isEnabled()).isFalse();
        assertThat(analysis.isSelected()).isFalse();
    }

    @Test
    void theWindowsTitleGetsTheFullName() {
        assertThat(new Launched(new ConnectFourGame()).controls.subtitle()).contains("Connect Four");
    }

    private static final class Launched {
        final LauncherServices services = LauncherServices.around(new GamePanel(), path -> {}, (question, proceed) -> {
            this.questions++;
            return this.agrees;
        });
        final GameControls controls;
        int questions;
        boolean agrees;

        Launched(ConnectFourGame game) {
            controls = ConnectFourControls.of(services, game);
            services.games().play(controls.game());
        }

        /** Plays a new round on the panel. */
        void tap(Control... keys) {
            services.panel().restart();
            for (Control key : keys) {
                services.panel().getActionMap().get(key.actionName()).actionPerformed(null);
                Frames.play(services.panel(), 1);
            }
        }

        void type(String label, String name) {
            JTextField field = (JTextField) control(label);
            field.setText(name);
            field.postActionEvent();
        }

        AbstractButton button(String text) {
            return Stream.of(controls.component().getComponents())
                    .flatMap(part -> Stream.of(((Container) part).getComponents()))
                    .filter(part -> part instanceof AbstractButton button && text.equals(button.getText()))
                    .map(AbstractButton.class::cast)
                    .findFirst()
                    .orElseThrow();
        }

        ConnectFourGame game() {
            return (ConnectFourGame) services.panel().getGame();
        }

        void pick(String label, Object value) {
            ((JComboBox<?>) control(label)).setSelectedItem(value.toString());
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
