/** The built-in items, one file each. */
@NullMarked
package org.gemcade.games.gems.item;

import org.jspecify.annotations.NullMarked;
