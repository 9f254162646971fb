/** What the launcher keeps between runs: settings, high scores and campaign progress. */
@NullMarked
package org.gemcade.app.store;

import org.jspecify.annotations.NullMarked;
