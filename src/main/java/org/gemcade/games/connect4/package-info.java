/** Connect Four: the game, its board and the computer's levels. */
@NullMarked
package org.gemcade.games.connect4;

import org.jspecify.annotations.NullMarked;
