/** The gem game in the launcher: its level list, random levels, rules and solver. */
@NullMarked
package org.gemcade.app.gems;

import org.jspecify.annotations.NullMarked;
