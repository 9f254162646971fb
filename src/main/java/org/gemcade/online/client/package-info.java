/** A connection to a maze server. */
@NullMarked
package org.gemcade.online.client;

import org.jspecify.annotations.NullMarked;
