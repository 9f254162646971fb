/** The rules of the portal race, in a form that both an offline round and a server drive. */
@NullMarked
package org.gemcade.games.maze.rules;

import org.jspecify.annotations.NullMarked;
