/** Draws the maze race, offline and online alike. */
@NullMarked
package org.gemcade.games.maze.view;

import org.jspecify.annotations.NullMarked;
