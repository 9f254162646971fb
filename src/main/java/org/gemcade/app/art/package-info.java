/**
 * The application's art as pixels, kept from one start to the next. Reading and drawing SVG in a new process is a
 * quarter of the time until the launcher's window is finished.
 */
@NullMarked
package org.gemcade.app.art;

import org.jspecify.annotations.NullMarked;
