package org.gemcade.engine.draw;

import java.util.function.UnaryOperator;

/** Where and how a view draws this frame. */
public final class Stage {
    private final Box area;
    private final int em;
    private final boolean motionReduced;
    private final UnaryOperator<String> phrases;

    /** Creates a stage; {@code phrases} gives the phrase for each key of a {@link Text}. */
    public Stage(Box area, int em, boolean motionReduced, UnaryOperator<String> phrases) {
        this.area = area;
        this.em = em;
        this.motionReduced = motionReduced;
        this.phrases = phrases;
    }

    /** Returns the same stage with another area. */
    public Stage withArea(Box area) {
        return new Stage(area, em, motionReduced, phrases);
    }

    /** Returns the room that there is. */
    public Box area() {
        return area;
    }

    /** Returns a multiple of the host's text size, in device pixels: the unit for whatever is not a share of the board. */
    public int em(double multiple) {
        return (int) Math.round(em * multiple);
    }

    /** Tells whether the player wants no shakes, bursts or blinking. */
    public boolean isMotionReduced() {
        return motionReduced;
    }

    /** Returns text in the player's language. */
    public String say(Text text) {
        return text.in(phrases);
    }
}
