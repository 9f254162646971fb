/**
 * The browser front end: the element {@code <gemcade-game>}, which TeaVM compiles to JavaScript.
 *
 * <p>Code that runs here must not rely on catching a null or index exception, since TeaVM's checks are off for speed.
 * Its regular expressions run on the browser's engine, so they must mean the same in Java and in JavaScript.
 */
@NullMarked
package org.gemcade.web;

import org.jspecify.annotations.NullMarked;
