package org.gemcade.games.moles;

import java.util.List;
import java.util.Optional;
import org.gemcade.engine.Button;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Cursor;
import org.gemcade.engine.Input;
import org.gemcade.engine.Round;

/** A round of whack-a-mole as its view sees it, in either mode. */
interface Field extends Round {
    int size();

    Cursor cursor();

    /** Returns the moles that are up or may still be on their way down, oldest first. */
    List<Mole> visitors();

    /** Returns the hole that an input swings at, if it is a swing. The cursor follows it. */
    default Optional<Cell> swingOf(Input input) {
        cursor().take(input);
        boolean swings = input instanceof Input.Pointer pointer
                ? pointer.gesture() == Input.Gesture.DOWN && pointer.cell().isWithin(size(), size())
                : input.equals(new Input.Press(0, Button.ACTION));
        return swings ? Optional.of(cursor().cell()) : Optional.empty();
    }
}
