/** Magic Maze: a race through portals that give no hint of where they lead. */
@NullMarked
package org.gemcade.games.maze;

import org.jspecify.annotations.NullMarked;
