/** The launcher: a window around one panel, with a control panel, menus and the replay bar. */
@NullMarked
package org.gemcade.app.launcher;

import org.jspecify.annotations.NullMarked;
