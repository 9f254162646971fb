/** Who is where: the queue, the rooms and their races. One thread does all of it, so every request is a single step. */
@NullMarked
package org.gemcade.online.server.lobby;

import org.jspecify.annotations.NullMarked;
