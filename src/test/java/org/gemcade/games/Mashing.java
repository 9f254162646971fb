package org.gemcade.games;

import java.util.ArrayList;
import java.util.List;
import org.gemcade.engine.Button;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Input;
import org.gemcade.engine.Rng;

/** Random inputs of every sort, sensible or not, as a replay file could hold them. */
public final class Mashing {
    private Mashing() {}

    /** Returns one tick's inputs on and around a square board. */
    public static List<Input> inputs(Rng rng, int size) {
        List<Input> inputs = new ArrayList<>();
        while (rng.nextInt(2) == 0) {
            int player = rng.nextInt(8) / 7;
            Button button = rng.pick(List.of(Button.values()));
            Cell cell = new Cell(rng.nextInt(size + 2) - 1, rng.nextInt(size + 2) - 1);
            inputs.add(rng.pick(List.<Input>of(
                    new Input.Press(player, button),
                    new Input.Release(player, button),
                    new Input.Choice(player, rng.nextInt(size)),
                    new Input.Pointer(Input.Gesture.DOWN, cell),
                    new Input.Pointer(Input.Gesture.DRAG, cell),
                    new Input.Pointer(Input.Gesture.UP, cell))));
        }
        return inputs;
    }
}
