/** The commands that run the maze race's server and its simulated players. */
@NullMarked
package org.gemcade.app.server;

import org.jspecify.annotations.NullMarked;
