/** What a player sees between rooms: the queue, the room list, the leaderboard and the profile. */
@NullMarked
package org.gemcade.app.lobby.hall;

import org.jspecify.annotations.NullMarked;
