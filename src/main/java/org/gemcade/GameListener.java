package org.gemcade;

import java.util.EventListener;
import org.gemcade.engine.Result;

/** Hears of every round that is played to its end. */
@FunctionalInterface
public interface GameListener extends EventListener {
    /** Called once per finished round, on the event thread. Abandoned rounds and replays are not reported. */
    void roundFinished(Result result);
}
