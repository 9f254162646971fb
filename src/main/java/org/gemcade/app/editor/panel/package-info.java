/** The controls round the board: palette, settings, verdict, status line and test play. */
@NullMarked
package org.gemcade.app.editor.panel;

import org.jspecify.annotations.NullMarked;
