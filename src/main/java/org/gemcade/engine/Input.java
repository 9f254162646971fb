package org.gemcade.engine;

/**
 * One thing that a player did between two ticks. Players are counted from 0. A round ignores inputs that it has no use
 * for, since a replay file can hold any.
 */
public sealed interface Input {
    /** A button went down. Auto-repeat never arrives here. */
    record Press(int player, Button button) implements Input {}

    /** A button came up. */
    record Release(int player, Button button) implements Input {}

    /** The mouse or a finger acted on a cell, which may lie outside the board. */
    record Pointer(Gesture gesture, Cell cell) implements Input {}

    /** An {@link Agent} chose a move, numbered as its game sees fit. */
    record Choice(int player, int move) implements Input {}

    /** The steps of a click or a drag. */
    enum Gesture {
        DOWN,
        /** The pointer entered another cell while down. */
        DRAG,
        UP
    }
}
