/** A server's race as a round for a panel: one's own steps are predicted, and the others' are played back. */
@NullMarked
package org.gemcade.online.client.race;

import org.jspecify.annotations.NullMarked;
