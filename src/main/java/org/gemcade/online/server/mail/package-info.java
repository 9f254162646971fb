/** The two ways out for mail: SMTP, or a folder. */
@NullMarked
package org.gemcade.online.server.mail;

import org.jspecify.annotations.NullMarked;
