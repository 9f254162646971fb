package org.gemcade.engine;

import java.util.function.Consumer;

/** Runs a round's searches in turn, away from the thread that draws. They rest in a pause and end with the round. */
public interface Searches {
    /** Queues a search and returns what cancels it. The answer arrives on the thread that draws. */
    <T> Runnable start(Search<T> search, Consumer<T> answer);
}
