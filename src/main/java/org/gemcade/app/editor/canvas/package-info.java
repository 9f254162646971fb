/** The board on the screen: its art, the marks over it, zoom, and the pointer and keys that draw on it. */
@NullMarked
package org.gemcade.app.editor.canvas;

import org.jspecify.annotations.NullMarked;
