/** The built-in monsters, one file each. */
@NullMarked
package org.gemcade.games.gems.creature;

import org.jspecify.annotations.NullMarked;
