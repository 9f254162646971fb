/** What every game is made of: rules that advance in fixed ticks, their input, their results and replays. */
@NullMarked
package org.gemcade.engine;

import org.jspecify.annotations.NullMarked;
