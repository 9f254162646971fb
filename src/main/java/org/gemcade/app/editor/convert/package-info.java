/** Reads other programs' boards as levels: text mazes, Pac-Man boards and Sokoban files. */
@NullMarked
package org.gemcade.app.editor.convert;

import org.jspecify.annotations.NullMarked;
