/** Draws a round of Connect Four. */
@NullMarked
package org.gemcade.games.connect4.view;

import org.jspecify.annotations.NullMarked;
