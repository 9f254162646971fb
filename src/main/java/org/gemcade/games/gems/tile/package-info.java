/** The built-in tiles, one file each. */
@NullMarked
package org.gemcade.games.gems.tile;

import org.jspecify.annotations.NullMarked;
