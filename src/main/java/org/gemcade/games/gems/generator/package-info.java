/** Makes levels from a seed, and hands out only those that the solver has won. */
@NullMarked
package org.gemcade.games.gems.generator;

import org.jspecify.annotations.NullMarked;
