/** Internal: how the gem game is drawn. */
@NullMarked
package org.gemcade.games.gems.view;

import org.jspecify.annotations.NullMarked;
