/** The bridge from the shared lobby to the server's page. It is no part of the element's promise. */
@NullMarked
package org.gemcade.web.online;

import org.jspecify.annotations.NullMarked;
