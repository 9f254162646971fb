/** The gem game's board and the three open hierarchies on it: tiles, items and creatures. */
@NullMarked
package org.gemcade.games.gems.world;

import org.jspecify.annotations.NullMarked;
