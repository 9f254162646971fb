/** High scores in the launcher: entering finished rounds, asking for a name, and showing the tables. */
@NullMarked
package org.gemcade.app.scores;

import org.jspecify.annotations.NullMarked;
