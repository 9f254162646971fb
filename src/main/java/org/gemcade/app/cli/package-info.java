/** The command line: one class for each command. */
@NullMarked
package org.gemcade.app.cli;

import org.jspecify.annotations.NullMarked;
