/**
 * Internal: a round of the gem game, from a level to its ending.
 *
 * <p>A rewind is part of the rules, so a replay needs only its key. Version 1 of the rules ignores that key.
 */
@NullMarked
package org.gemcade.games.gems.rules;

import org.jspecify.annotations.NullMarked;
