/** Whack-a-mole: {@link org.gemcade.games.moles.MoleGame} with its rules and view. */
@NullMarked
package org.gemcade.games.moles;

import org.jspecify.annotations.NullMarked;
