/** A room: its seats, its chat and its race. */
@NullMarked
package org.gemcade.app.lobby.room;

import org.jspecify.annotations.NullMarked;
