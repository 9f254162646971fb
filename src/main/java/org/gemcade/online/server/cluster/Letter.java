package org.gemcade.online.server.cluster;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import org.gemcade.engine.Direction;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.server.guard.Origin;
import org.gemcade.online.server.store.Identity;

/** What an edge and a host tell each other about one visit. Requests and notices travel as the protocol's JSON. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
sealed interface Letter {
    long visit();

    /** From an edge to a host. */
    sealed interface ToHost extends Letter {}

    /** From a host to an edge. */
    sealed interface ToEdge extends Letter {}

    /** A player comes, quietly if from another node's lobby. */
    record Enter(long visit, int edge, Identity identity, Origin origin, String site, boolean quietly)
            implements ToHost {}

    /**
     * A request, which is best granted on the node {@code at}. If that is another and the player is in no room, the host
     * lets the player go instead.
     *
     * @param ifQueued whether it lapses for a player who has left the queue
     */
    record Ask(long visit, String request, int at, boolean ifQueued) implements ToHost {}

    record Move(long visit, int seq, Direction direction) implements ToHost {}

    record End(long visit, boolean forGood) implements ToHost {}

    /** The edge has given up on the visit, so its race cannot be fair. */
    record Abandon(long visit) implements ToHost {}

    record Tell(long visit, String notice) implements ToEdge {}

    /** An {@link Enter} or {@link Ask} has been dealt with. */
    record Granted(long visit) implements ToEdge {}

    record Refused(long visit, Problem problem, String message) implements ToEdge {}

    /** The host has let the player go, in answer to an {@link Ask}. */
    record Released(long visit, Identity identity, boolean wasQueued) implements ToEdge {}

    /** The queue is gathered on another node. */
    record Requeue(long visit, int at) implements ToEdge {}

    record Replaced(long visit) implements ToEdge {}

    /** The host has given up on the visit. */
    record Lost(long visit) implements ToEdge {}
}
