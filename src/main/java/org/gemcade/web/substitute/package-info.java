/** Classes that stand in for their namesakes in the browser. */
@NullMarked
package org.gemcade.web.substitute;

import org.jspecify.annotations.NullMarked;
