package org.gemcade.engine;

import java.util.Optional;
import java.util.Set;

/** A button as the rules see it, whatever key it is bound to. */
public enum Button {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    /** Hit, pick or drop: the space bar. */
    ACTION,
    HINT,
    UNDO;

    /** The four buttons that steer. */
    public static final Set<Button> ARROWS = Set.of(UP, DOWN, LEFT, RIGHT);

    /** Returns the way that this button steers, if it does. */
    public Optional<Direction> direction() {
        return switch (this) {
            case UP -> Optional.of(Direction.UP);
            case DOWN -> Optional.of(Direction.DOWN);
            case LEFT -> Optional.of(Direction.LEFT);
            case RIGHT -> Optional.of(Direction.RIGHT);
            case ACTION, HINT, UNDO -> Optional.empty();
        };
    }

    /** Returns the button that steers in a straight direction. */
    public static Button towards(Direction direction) {
        return switch (direction) {
            case UP -> UP;
            case DOWN -> DOWN;
            case LEFT -> LEFT;
            case RIGHT -> RIGHT;
            default -> throw new IllegalArgumentException("No button steers " + direction);
        };
    }
}
