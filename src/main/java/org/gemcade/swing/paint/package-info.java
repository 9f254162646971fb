/**
 * Turns a session's frames into a panel's pixels, with Java 2D.
 *
 * <p>Each repainted rectangle costs about 3 KB of garbage inside {@code paintImmediately}. Fewer, larger rectangles
 * would cost more CPU, for the pixels that are copied unchanged. Drawing through {@code getGraphics()} would make Swing
 * give up the back buffer of the host's window, and would paint over whatever the host has put above the panel.
 */
@NullMarked
package org.gemcade.swing.paint;

import org.jspecify.annotations.NullMarked;
