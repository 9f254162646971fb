/** Widgets and styling that all of the application's windows share. They know no game. */
@NullMarked
package org.gemcade.app.ui;

import org.jspecify.annotations.NullMarked;
