/**
 * The rules of match-3: the board, its lines and special pieces, and the states that a round goes through.
 *
 * <p>A swap goes from {@code Idle} or {@code Held} to {@code Swapping}, and then either to {@code Rejecting} or to
 * {@code Shrinking} and {@code Falling}, once for each cascade. A reshuffle ends a chain after 30 cascades, since on a
 * very large board nearly every fall makes new lines.
 */
@NullMarked
package org.gemcade.games.match3.rules;

import org.jspecify.annotations.NullMarked;
