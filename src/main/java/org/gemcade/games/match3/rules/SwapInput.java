package org.gemcade.games.match3.rules;

import java.util.EnumSet;
import java.util.Set;
import org.gemcade.engine.Button;
import org.gemcade.engine.Cell;
import org.gemcade.engine.Cursor;
import org.gemcade.engine.Direction;
import org.gemcade.engine.Input;

/** Turns clicks, drags and keys into picking up, putting down and swapping. */
final class SwapInput {
    /** What the press of the pointer that is under way may still do. */
    private enum Grip {
        /** Nothing: there is none, it began off the board or on a moving one, or it has made its swap. */
        NONE,
        /** It picked up a piece, which it may drag. */
        FRESH,
        /** It is on the piece that was held already, which it may drag or else puts down. */
        SECOND
    }

    private final int size;
    private final Cursor cursor;
    private final Set<Button> heldButtons = EnumSet.noneOf(Button.class);
    private Grip grip = Grip.NONE;

    SwapInput(int size) {
        this.size = size;
        cursor = new Cursor(size, size);
    }

    Cursor cursor() {
        return cursor;
    }

    /** Tells whether a key is down, which may repeat. */
    boolean isKeyHeld() {
        return !heldButtons.isEmpty();
    }

    /** Returns the state that an input leads to. While pieces move, only the cursor follows it. */
    State take(Input input, State state) {
        cursor.take(input);
        if (input instanceof Input.Press press) {
            heldButtons.add(press.button());
        } else if (input instanceof Input.Release release) {
            heldButtons.remove(release.button());
        }
        if (!state.isAtRest()) {
            return state;
        }
        if (input instanceof Input.Press press && press.player() == 0) {
            return key(press.button(), state);
        }
        if (input instanceof Input.Pointer pointer) {
            return switch (pointer.gesture()) {
                case DOWN -> press(pointer.cell(), state);
                case DRAG -> drag(pointer.cell(), state);
                case UP -> release(state);
            };
        }
        return state;
    }

    private State key(Button button, State state) {
        if (button == Button.ACTION) {
            grip = Grip.NONE;
            return state instanceof State.Held ? new State.Idle() : new State.Held(cursor.cell());
        }
        if (state instanceof State.Held held && button.direction().isPresent()) {
            cursor.stop();
            return swap(held, held.cell().step(button.direction().get()));
        }
        return state;
    }

    private State press(Cell cell, State state) {
        if (!cell.isWithin(size, size)) {
            grip = Grip.NONE;
            return state;
        }
        if (state instanceof State.Held held && held.cell().distanceTo(cell) == 1) {
            return swap(held, cell);
        }
        State picked = new State.Held(cell);
        grip = picked.equals(state) ? Grip.SECOND : Grip.FRESH;
        return picked;
    }

    /** A quick drag skips cells, so it counts towards the neighbour that it is nearest to, if there is just one. */
    private State drag(Cell cell, State state) {
        if (grip == Grip.NONE || !(state instanceof State.Held held)) {
            return state;
        }
        long across = (long) cell.x() - held.cell().x();
        long down = (long) cell.y() - held.cell().y();
        if (Math.abs(across) > Math.abs(down)) {
            return swap(held, held.cell().step(across > 0 ? Direction.RIGHT : Direction.LEFT));
        }
        if (Math.abs(down) > Math.abs(across)) {
            return swap(held, held.cell().step(down > 0 ? Direction.DOWN : Direction.UP));
        }
        return state;
    }

    private State release(State state) {
        boolean putsDown = grip == Grip.SECOND;
        grip = Grip.NONE;
        return putsDown ? new State.Idle() : state;
    }

    private State swap(State.Held held, Cell to) {
        if (!to.isWithin(size, size)) {
            return held;
        }
        grip = Grip.NONE;
        return new State.Swapping(new Swap(held.cell(), to));
    }
}
