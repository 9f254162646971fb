package org.gemcade.engine;

import java.util.List;

/** A source of input other than the people at the keyboard, such as a computer opponent. Its inputs are recorded. */
@FunctionalInterface
public interface Agent {
    /**
     * Returns the inputs for the coming tick. It is asked before every tick, and again when one of its searches has
     * finished, so a waiting round needs no clock.
     */
    List<Input> inputs();
}
