/** Internal: reading and writing the text files that people keep, with messages that name the cause. */
@NullMarked
package org.gemcade.engine.io;

import org.jspecify.annotations.NullMarked;
