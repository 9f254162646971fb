/** Internal: proves that a level can be won by playing it, or shows why it cannot. */
@NullMarked
package org.gemcade.games.gems.solver;

import org.jspecify.annotations.NullMarked;
