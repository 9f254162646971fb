/** The gem game: collect every gem and dodge the monsters. Start at {@link org.gemcade.games.gems.GemGame}. */
@NullMarked
package org.gemcade.games.gems;

import org.jspecify.annotations.NullMarked;
