/**
 * Several servers as one lobby. Each node runs a lobby of its own. A connection stays on its node, the edge, and is
 * relayed through Valkey to the node that holds its player, the host. Everything but {@code Valkey} runs on the lobby's
 * thread.
 *
 * <p>Valkey limits a lobby's size first, since it runs commands on one thread. Letters are bundled for each pair of
 * nodes, and every node reads every other's report, so its work grows with the square of the nodes.
 */
@NullMarked
package org.gemcade.online.server.cluster;

import org.jspecify.annotations.NullMarked;
