/** The computer's thinking: an exact solver for the 7x6 board, its book, and a look-ahead for boards of any size. */
@NullMarked
package org.gemcade.games.connect4.solver;

import org.jspecify.annotations.NullMarked;
