/** The application's own words, in the language that its windows speak. */
@NullMarked
package org.gemcade.app.text;

import org.jspecify.annotations.NullMarked;
