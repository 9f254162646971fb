/** The few things that a view draws with: a surface, sprites, boxes and text. */
@NullMarked
package org.gemcade.engine.draw;

import org.jspecify.annotations.NullMarked;
