package org.gemcade.engine;

import java.util.List;
import java.util.Optional;
import org.gemcade.engine.draw.Box;
import org.gemcade.engine.draw.Briefing;
import org.gemcade.engine.draw.Stage;
import org.gemcade.engine.draw.Stat;
import org.gemcade.engine.draw.Surface;
import org.gemcade.engine.draw.Text;

/** Draws one round and reacts to its events. It reads the round and never changes it. */
public interface View {
    /** Draws the board within the stage's area. It may be called any number of times between ticks. */
    void draw(Surface surface, Stage stage);

    /** Returns what the start and pause screens say. */
    Briefing briefing();

    /** Returns what the status bar shows, given the usual score, lives and time. The last one stands on the right. */
    default List<Stat> stats(List<Stat> usual) {
        return usual;
    }

    /** Reacts to an event, usually by starting an effect. */
    default void react(Event event) {}

    /** Advances effects by one tick. It follows every tick of the round, and goes on while {@link #isAnimating()}. */
    default void tick() {}

    /** Tells whether effects still need ticks although the round is waiting or over. */
    default boolean isAnimating() {
        return false;
    }

    /** Returns the cell under a pixel as last drawn, on the board or not; empty in a game without a pointer. */
    default Optional<Cell> cellAt(int x, int y) {
        return Optional.empty();
    }

    /**
     * Tells whether a press of the pointer is to reach the rules, which the second half of a double click may not be.
     *
     * @hidden
     */
    @Internal
    default boolean admitsClick(Cell cell) {
        return true;
    }

    /** Follows the cell that the pointer rests on, for a preview. This is no input and is not recorded. */
    default void hover(Optional<Cell> cell) {}

    /**
     * Returns what walks player one to the pointer, in a game that is steered by arrows alone.
     *
     * @hidden
     */
    @Internal
    default Optional<Navigator> navigator() {
        return Optional.empty();
    }

    /**
     * Returns what is shown in place of {@link #draw} before the start, if anything.
     *
     * @hidden
     */
    @Internal
    default Optional<Overview> overview() {
        return Optional.empty();
    }

    /**
     * Returns why the round can no longer be won, once that is certain.
     *
     * @hidden
     */
    @Internal
    default Optional<Text> deadEnd() {
        return Optional.empty();
    }

    /**
     * Returns the place, as last drawn, that shows the cause of the dead end.
     *
     * @hidden
     */
    @Internal
    default Optional<Box> deadEndMark() {
        return Optional.empty();
    }

    /**
     * Returns the size in cells of a board that may scroll. For a picture of all of it, the view is then given a stage
     * that holds exactly these cells, each at least two {@linkplain Stage#em em} wide.
     *
     * @since 0.2.0
     */
    default Optional<Box> scrollingBoard() {
        return Optional.empty();
    }

    /** Returns the place, as last drawn, that the start and result screens should leave in view. */
    default Optional<Box> spotlight() {
        return Optional.empty();
    }
}
