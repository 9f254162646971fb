/** The contract between the launcher and one game's part of the control panel. */
@NullMarked
package org.gemcade.app.controls;

import org.jspecify.annotations.NullMarked;
