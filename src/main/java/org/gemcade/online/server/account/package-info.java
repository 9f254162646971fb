/** Signing in: guests, registration, passwords and tokens. */
@NullMarked
package org.gemcade.online.server.account;

import org.jspecify.annotations.NullMarked;
