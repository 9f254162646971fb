/** The application around the panel: its entry point, with the launcher and the command line below. */
@NullMarked
package org.gemcade.app;

import org.jspecify.annotations.NullMarked;
