/** Internal: a round of the gem game, from a level to its ending. */
@NullMarked
package org.gemcade.games.gems.rules;

import org.jspecify.annotations.NullMarked;
