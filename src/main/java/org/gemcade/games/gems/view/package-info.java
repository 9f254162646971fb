/**
 * Internal: how the gem game is drawn.
 *
 * <p>Scenery is drawn in still layers, one for each {@code Patch}, which scrolling moves. Only what moves is drawn over
 * them. The art is in {@code SvgSheet}s, which weigh far less in the jar than separate files: one for each look and
 * each creature, {@code locks.svg} for what comes in colours, and {@code pieces.svg} for crates and machines.
 */
@NullMarked
package org.gemcade.games.gems.view;

import org.jspecify.annotations.NullMarked;
