package org.gemcade.engine.session;

import java.util.Locale;
import org.gemcade.engine.draw.Text;

/** A button that is drawn on a card or in the status bar. */
enum ScreenButton {
    PLAY,
    RESUME,
    RETRY,
    /** Acts for as long as it is held. */
    REWIND,
    RESTART,
    NEXT,
    REVIEW,
    /** Is dragged, and acts all the while. */
    TIMELINE,
    MAP,
    /** Leaves the map. */
    BACK,
    /** A level on the map. */
    LEVEL,
    /** A page of the map, by its first level. */
    PAGE,
    PAUSE;

    Text label() {
        return Text.of("button." + name().toLowerCase(Locale.ROOT));
    }
}
