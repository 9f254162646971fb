/** The maze race's server, to be started from the command line or inside the launcher. */
@NullMarked
package org.gemcade.online.server;

import org.jspecify.annotations.NullMarked;
