/** The level editor's window: its commands, and the steps that keep work from being lost. */
@NullMarked
package org.gemcade.app.editor;

import org.jspecify.annotations.NullMarked;
