/** What the TeaVM compiler is told while it runs; none of it reaches the browser. */
@NullMarked
package org.gemcade.web.build;

import org.jspecify.annotations.NullMarked;
