/** The browser front end: the element {@code <gemcade-game>}, which TeaVM compiles to JavaScript. */
@NullMarked
package org.gemcade.web;

import org.jspecify.annotations.NullMarked;
