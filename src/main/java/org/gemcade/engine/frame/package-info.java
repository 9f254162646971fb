/**
 * Keeps a front end's picture up to date with the least painting: what was drawn, what is still, and what changed.
 *
 * <p>A view draws the whole frame on a {@code DisplayList}. {@code Damage} compares that with the last one, and the
 * front end paints only the parts that differ, with its own {@code Platform} and {@code Brush}. What a view declares
 * still is one {@code StillLayer}, and one mark in the frame.
 */
@NullMarked
package org.gemcade.engine.frame;

import org.jspecify.annotations.NullMarked;
