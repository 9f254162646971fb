/** The messages that a maze server and its clients exchange, as docs/protocol.md describes them. */
@NullMarked
package org.gemcade.online.protocol;

import org.jspecify.annotations.NullMarked;
