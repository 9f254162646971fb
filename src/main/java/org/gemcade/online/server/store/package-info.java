/** Players, accounts and results in SQLite or PostgreSQL, through the same SQL. */
@NullMarked
package org.gemcade.online.server.store;

import org.jspecify.annotations.NullMarked;
