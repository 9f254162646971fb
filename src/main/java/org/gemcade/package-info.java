/** {@link org.gemcade.GamePanel}, the Swing component that plays every Gemcade game. */
@NullMarked
package org.gemcade;

import org.jspecify.annotations.NullMarked;
