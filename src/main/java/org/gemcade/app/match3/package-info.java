/** Match-3's part of the launcher. */
@NullMarked
package org.gemcade.app.match3;

import org.jspecify.annotations.NullMarked;
