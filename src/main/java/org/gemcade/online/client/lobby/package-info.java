/** What a lobby knows and offers, for the Swing lobby and the page alike. It has no threads, sockets or windows of its own. */
@NullMarked
package org.gemcade.online.client.lobby;

import org.jspecify.annotations.NullMarked;
