/** Parts that views share: the layout of a grid, short effects and common icons. */
@NullMarked
package org.gemcade.engine.art;

import org.jspecify.annotations.NullMarked;
