/** What events sound like, as samples that a front end plays. */
@NullMarked
package org.gemcade.engine.sound;

import org.jspecify.annotations.NullMarked;
