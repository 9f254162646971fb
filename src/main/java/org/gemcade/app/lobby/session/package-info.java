/** How the shared lobby reaches a server from Swing. */
@NullMarked
package org.gemcade.app.lobby.session;

import org.jspecify.annotations.NullMarked;
