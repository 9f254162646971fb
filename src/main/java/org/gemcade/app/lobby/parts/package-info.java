/** The widgets that the lobby's pages are made of. None reads a player's text as HTML. */
@NullMarked
package org.gemcade.app.lobby.parts;

import org.jspecify.annotations.NullMarked;
