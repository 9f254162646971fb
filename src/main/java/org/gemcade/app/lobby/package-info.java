/** The window for racing online: hosting or joining a server, and the pages that follow. */
@NullMarked
package org.gemcade.app.lobby;

import org.jspecify.annotations.NullMarked;
