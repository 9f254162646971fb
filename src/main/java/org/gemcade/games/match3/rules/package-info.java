/** The rules of match-3: the board, its lines and special pieces, and the states that a round goes through. */
@NullMarked
package org.gemcade.games.match3.rules;

import org.jspecify.annotations.NullMarked;
