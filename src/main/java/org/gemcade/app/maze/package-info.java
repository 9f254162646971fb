/** Magic Maze's part of the launcher's control panel. */
@NullMarked
package org.gemcade.app.maze;

import org.jspecify.annotations.NullMarked;
