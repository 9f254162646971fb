/** Simulated players, who race as guests through the real protocol and check what the server tells them. */
@NullMarked
package org.gemcade.online.client.bots;

import org.jspecify.annotations.NullMarked;
