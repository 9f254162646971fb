/** Whack-a-mole's part of the launcher. */
@NullMarked
package org.gemcade.app.moles;

import org.jspecify.annotations.NullMarked;
