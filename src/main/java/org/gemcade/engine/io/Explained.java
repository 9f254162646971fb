package org.gemcade.engine.io;

import org.gemcade.engine.Internal;
import org.gemcade.engine.draw.Text;

/** An exception whose message is English, and which can give the same in a player's language. */
public interface Explained {
    /**
     * Returns the message as words to translate.
     *
     * @hidden
     */
    @Internal
    Text text();

    /** Returns any exception's message; one that is not ours stays in its own words. */
    static Text of(Throwable fault) {
        if (fault instanceof Explained ours) {
            return ours.text();
        }
        String message = fault.getMessage();
        return Text.literal(message == null ? fault.toString() : message);
    }
}
