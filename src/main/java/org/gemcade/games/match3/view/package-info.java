/** Draws a round of match-3. */
@NullMarked
package org.gemcade.games.match3.view;

import org.jspecify.annotations.NullMarked;
