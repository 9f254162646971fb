/** The games that the application knows by name. */
@NullMarked
package org.gemcade.app.catalog;

import org.jspecify.annotations.NullMarked;
