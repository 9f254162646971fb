/** Match-3. {@link org.gemcade.games.match3.Match3Game} is all that a host needs. */
@NullMarked
package org.gemcade.games.match3;

import org.jspecify.annotations.NullMarked;
