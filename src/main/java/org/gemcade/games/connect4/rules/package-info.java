/** A round of Connect Four in the panel: turns, the cursor, the pace of a falling disc, undo and points. */
@NullMarked
package org.gemcade.games.connect4.rules;

import org.jspecify.annotations.NullMarked;
