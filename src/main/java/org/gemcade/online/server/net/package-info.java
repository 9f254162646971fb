/** The server's edge: WebSockets and HTTP on Jetty, and the way from a request to the part that grants it. */
@NullMarked
package org.gemcade.online.server.net;

import org.jspecify.annotations.NullMarked;
