/**
 * Several servers as one lobby. Each node runs a lobby of its own. A connection stays on its node, the edge, and is
 * relayed through Valkey to the node that holds its player, the host. Everything but {@code Valkey} runs on the lobby's
 * thread.
 */
@NullMarked
package org.gemcade.online.server.cluster;

import org.jspecify.annotations.NullMarked;
