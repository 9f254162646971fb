/** The pages for signing in and for passwords. */
@NullMarked
package org.gemcade.app.lobby.account;

import org.jspecify.annotations.NullMarked;
