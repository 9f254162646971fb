package org.gemcade.engine;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The cell that player one points at on a board. Arrow buttons move it, repeating while held, and a click places it. */
public final class Cursor {
    private static final int FIRST_REPEAT_TICKS = 16;
    private static final int REPEAT_TICKS = 5;

    private final int columns;
    private final int rows;
    private Cell cell;
    private boolean keyed;
    private @Nullable Direction held;
    private int ticksToRepeat;

    /** Creates a cursor in the middle of a board. */
    public Cursor(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
        cell = new Cell((columns - 1) / 2, (rows - 1) / 2);
    }

    /** Returns the cell, which is always on the board. */
    public Cell cell() {
        return cell;
    }

    /** Tells whether the keyboard was used last, so that a view should show the cursor. */
    public boolean isKeyed() {
        return keyed;
    }

    /** Follows an input. Give it every one, in order. */
    public void take(Input input) {
        if (input instanceof Input.Press press && press.player() == 0) {
            keyed = true;
            held = press.button().direction().orElse(null);
            step(FIRST_REPEAT_TICKS);
        } else if (input instanceof Input.Release release && release.player() == 0) {
            if (release.button().direction().equals(Optional.ofNullable(held))) {
                held = null;
            }
        } else if (input instanceof Input.Pointer pointer
                && pointer.gesture() == Input.Gesture.DOWN
                && pointer.cell().isWithin(columns, rows)) {
            keyed = false;
            cell = pointer.cell();
            stop();
        }
    }

    /** Repeats the held arrow when that is due. Call it once a tick, after the inputs. */
    public void tick() {
        if (held != null && --ticksToRepeat == 0) {
            step(REPEAT_TICKS);
        }
    }

    /** Keeps the held arrow from repeating. */
    public void stop() {
        held = null;
    }

    private void step(int ticksToNext) {
        ticksToRepeat = ticksToNext;
        if (held != null && cell.step(held).isWithin(columns, rows)) {
            cell = cell.step(held);
        }
    }
}
