package org.gemcade.games.moles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.gemcade.engine.Button;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Input;
import org.gemcade.engine.draw.Box;
import org.gemcade.games.Sketch;
import org.junit.jupiter.api.Test;

class MoleViewTest {
    private final MoleRound round = (MoleRound) new MoleGame().start(1);
    private final MoleView view = new MoleView(round);

    @Test
    void theStartScreenDoesNotGiveTheFirstMoleAway() {
        assertThat(sketch().boxes("hole")).hasSize(16);
        assertThat(sketch().boxes("mole")).isEmpty();
        assertThat(Sketch.of(view, 500, true).boxes("mole")).isEmpty();
    }

    @Test
    void aMoleRisesUnlessMotionIsReduced() {
        run(1);
        Box low = sketch().boxes("mole").get(0);
        Box still = Sketch.of(view, 500, true).boxes("mole").get(0);
        run(20);
        assertThat(sketch().boxes("mole")).containsExactly(still);
        assertThat(low.y()).isGreaterThan(still.y());
    }

    @Test
    void aClickOnTheMoleShowsTheHitAndThenItDucks() {
        run(20);
        Box mole = sketch().boxes("mole").get(0);
        run(
                1,
                new Input.Pointer(
                        Input.Gesture.DOWN,
                        view.cellAt(mole.centreX(), mole.centreY()).orElseThrow()));
        assertThat(sketch().boxes("mole-hit")).hasSize(1);
        assertThat(sketch().boxes("mallet-down")).hasSize(1);
        run(40);
        assertThat(sketch().boxes("mole-hit")).isEmpty();
        assertThat(view.isAnimating()).isFalse();
    }

    @Test
    void theMalletFollowsWhicheverOfMouseAndKeysMovedLast() {
        view.hover(Optional.of(new Cell(3, 3)));
        assertThat(aimed()).isEqualTo(new Cell(3, 3));
        run(1, new Input.Press(0, Button.LEFT));
        assertThat(aimed()).isEqualTo(new Cell(0, 1));
    }

    private Cell aimed() {
        Box ring = sketch().boxes("aim").get(0);
        return view.cellAt(ring.centreX(), ring.centreY()).orElseThrow();
    }

    private Sketch sketch() {
        return Sketch.of(view, 500, false);
    }

    private void run(int ticks, Input... inputs) {
        for (int tick = 0; tick < ticks; tick++) {
            round.tick(List.of(inputs), view::react);
            view.tick();
        }
    }
}
