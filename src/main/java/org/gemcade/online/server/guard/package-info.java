/** What every part of the server uses to keep within bounds: its clock, rate limits, rules for text and bounded pools. */
@NullMarked
package org.gemcade.online.server.guard;

import org.jspecify.annotations.NullMarked;
