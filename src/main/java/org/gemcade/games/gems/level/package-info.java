/** Levels, the letters that spell them, and their text format. */
@NullMarked
package org.gemcade.games.gems.level;

import org.jspecify.annotations.NullMarked;
