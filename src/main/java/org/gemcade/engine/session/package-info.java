/** Internal: all that games share and that a front end drives: phases, the tick clock, playback, the status bar and screens. */
@NullMarked
package org.gemcade.engine.session;

import org.jspecify.annotations.NullMarked;
