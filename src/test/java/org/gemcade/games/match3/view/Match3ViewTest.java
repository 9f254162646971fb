package org.gemcade.games.match3.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.gemcade.engine.Button;
import org.gemcade.engine.Input;
import org.gemcade.engine.Ticks;
import org.gemcade.engine.draw.Box;
import org.gemcade.games.Sketch;
import org.gemcade.games.match3.rules.Match3Round;
import org.gemcade.games.match3.rules.State;
import org.gemcade.games.match3.rules.Swap;
import org.gemcade.games.match3.rules.TimeTrial;
import org.junit.jupiter.api.Test;

class Match3ViewTest {
    private final Match3Round round = Match3Round.dealt(8, new TimeTrial(60 * Ticks.PER_SECOND), 1);
    private final Match3View view = new Match3View(round);

    @Test
    void thePieceUnderAPressIsOutlined() {
        Box star = sketch(false).boxes("star").get(0);
        tick(new Input.Pointer(
                Input.Gesture.DOWN, view.cellAt(star.centreX(), star.centreY()).orElseThrow()));
        assertThat(sketch(false).boxes("held")).containsExactly(star);
    }

    @Test
    void theCursorShowsOnceAKeyIsUsed() {
        assertThat(sketch(false).boxes("cursor")).isEmpty();
        tick(new Input.Press(0, Button.LEFT));
        assertThat(sketch(false).boxes("cursor")).hasSize(1);
    }

    @Test
    void aClearShakesAndFlashesUnlessMotionIsReduced() {
        Box steady = sketch(false).boxes("star").get(0);
        while (round.hint().isEmpty()) {
            tick();
        }
        Swap swap = round.hint().orElseThrow();
        tick(new Input.Pointer(Input.Gesture.DOWN, swap.from()), new Input.Pointer(Input.Gesture.DOWN, swap.to()));
        while (!(round.state() instanceof State.Shrinking)) {
            tick();
        }
        assertThat(sketch(false).boxes("star")).doesNotContain(steady);
        assertThat(sketch(false).boxes("glow")).isNotEmpty();
        assertThat(sketch(true).boxes("star")).contains(steady);
        assertThat(sketch(true).boxes("glow")).isEmpty();
    }

    private Sketch sketch(boolean motionReduced) {
        return Sketch.of(view, 500, motionReduced);
    }

    private void tick(Input... inputs) {
        round.tick(List.of(inputs), view::react);
        view.tick();
    }
}
